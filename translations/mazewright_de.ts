<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>FieldEditor</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>various</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>Pick on the map</source>
        <translation>Auf der Karte wählen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 cannot be used here: in the game&apos;s file it separates one entry from the next.</source>
        <translation>%1 ist hier nicht möglich: In der Datei des Spiels trennt es einen Eintrag vom nächsten.</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to Cell</source>
        <translation>Gehe zu Feld</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>&amp;Spalte</translation>
    </message>
    <message>
        <source>&amp;Row</source>
        <translation>&amp;Zeile</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message>
        <source>no key</source>
        <translation>kein Schlüssel</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>--tile-size must be a whole number from 1 to %1</source>
        <translation>--tile-size muss eine ganze Zahl von 1 bis %1 sein</translation>
    </message>
    <message>
        <source>--export-image needs exactly one level</source>
        <translation>--export-image braucht genau ein Level</translation>
    </message>
    <message>
        <source>A level editor for maze games.

Examples:
  mazewright yard.asx
  mazewright --export-image yard.png --tile-size 16 yard.asx</source>
        <translation>Ein Leveleditor für Labyrinthspiele.

Beispiele:
  mazewright yard.asx
  mazewright --export-image yard.png --tile-size 16 yard.asx</translation>
    </message>
    <message>
        <source>Draw the level into a PNG file instead of opening a window.</source>
        <translation>Das Level in eine PNG-Datei zeichnen, statt ein Fenster zu öffnen.</translation>
    </message>
    <message>
        <source>Pixels a tile in that image (32).</source>
        <translation>Pixel pro Kachel in diesem Bild (32).</translation>
    </message>
    <message>
        <source>Levels to open.</source>
        <translation>Zu öffnende Level.</translation>
    </message>
    <message>
        <source>--tile-size goes with --export-image</source>
        <translation>--tile-size gilt nur zusammen mit --export-image</translation>
    </message>
    <message>
        <source>there is no screen to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set</source>
        <translation>kein Bildschirm für ein Fenster: Weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt</translation>
    </message>
    <message>
        <source>Do not open the levels in an editor that is already running.</source>
        <translation>Die Level nicht in einem schon laufenden Editor öffnen.</translation>
    </message>
    <message>
        <source>--export-sheet needs exactly one maze</source>
        <translation>--export-sheet braucht genau ein Labyrinth</translation>
    </message>
    <message>
        <source>--play needs exactly one level</source>
        <translation>--play braucht genau ein Level</translation>
    </message>
    <message>
        <source>The level cannot be played.</source>
        <translation>Das Level lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>Let an export replace a file of another kind.</source>
        <translation>Ein Export darf eine Datei anderer Art ersetzen.</translation>
    </message>
    <message>
        <source>Write a maze&apos;s map, questions and answer key into a PDF file.</source>
        <translation>Karte, Fragen und Lösungsblatt eines Labyrinths in eine PDF-Datei schreiben.</translation>
    </message>
    <message>
        <source>Play the level, with no editor behind it.</source>
        <translation>Das Level ohne den Editor spielen.</translation>
    </message>
    <message>
        <source>choose one of --export-image, --export-sheet and --play</source>
        <translation>nur eines von --export-image, --export-sheet und --play ist möglich</translation>
    </message>
</context>
<context>
    <name>ShippedPrefabs</name>
    <message>
        <source>Checkpoint gate</source>
        <translation>Checkpoint-Tor</translation>
    </message>
    <message>
        <source>Two grunts on the two switches lower the pyramids and raise the flag.</source>
        <translation>Zwei Grunts auf den beiden Schaltern senken die Pyramide und hissen die Flagge.</translation>
    </message>
    <message>
        <source>Purple gate</source>
        <translation>Lila Tor</translation>
    </message>
    <message>
        <source>The pyramid is down while grunts stand on both switches, so a third can pass.</source>
        <translation>Die Pyramide ist unten, solange auf beiden Schaltern Grunts stehen; ein dritter kann dann hindurch.</translation>
    </message>
    <message>
        <source>Timed bridge run</source>
        <translation>Brückenlauf auf Zeit</translation>
    </message>
    <message>
        <source>The switch raises the bridges one after the other, each for a short time.</source>
        <translation>Der Schalter hebt die Brücken nacheinander, jede nur kurz.</translation>
    </message>
    <message>
        <source>Ball loop</source>
        <translation>Kugelbahn</translation>
    </message>
    <message>
        <source>A ball rolls round four arrows for ever.</source>
        <translation>Eine Kugel rollt endlos über vier Pfeile im Kreis.</translation>
    </message>
    <message>
        <source>Secret area</source>
        <translation>Geheimbereich</translation>
    </message>
    <message>
        <source>The secret switch opens the way to the coins for 15 seconds.</source>
        <translation>Der Geheimschalter öffnet für 15 Sekunden den Weg zu den Münzen.</translation>
    </message>
    <message>
        <source>Battlez base</source>
        <translation>Battlez-Basis</translation>
    </message>
    <message>
        <source>A fort with its flag, three creation pads and a guard point. Mirror it, or use Give to Team.</source>
        <translation>Eine Festung mit Flagge, drei Startplatten und einem Wachpunkt. Spiegeln oder „Einem Team geben“ verwenden.</translation>
    </message>
    <message>
        <source>Ghost house</source>
        <translation>Geisterhaus</translation>
    </message>
    <message>
        <source>A castle in a yard with one way out.</source>
        <translation>Eine Burg in einem Hof mit einem Ausgang.</translation>
    </message>
    <message>
        <source>Locked vault</source>
        <translation>Verschlossene Kammer</translation>
    </message>
    <message>
        <source>A life behind a door, with the key outside.</source>
        <translation>Ein Leben hinter einer Tür, der Schlüssel liegt davor.</translation>
    </message>
    <message>
        <source>Rock alley</source>
        <translation>Felsgasse</translation>
    </message>
    <message>
        <source>A rock to push onto its target.</source>
        <translation>Ein Fels, der auf sein Ziel zu schieben ist.</translation>
    </message>
    <message>
        <source>Locked side room</source>
        <translation>Verschlossener Nebenraum</translation>
    </message>
    <message>
        <source>A hall with a key room on one side and a locked treasure room on the other.</source>
        <translation>Eine Halle mit einem Schlüsselraum auf der einen und einer verschlossenen Schatzkammer auf der anderen Seite.</translation>
    </message>
    <message>
        <source>Question gate</source>
        <translation>Fragentor</translation>
    </message>
    <message>
        <source>The door onward opens when the question is answered.</source>
        <translation>Die Tür öffnet sich, sobald die Frage beantwortet ist.</translation>
    </message>
    <message>
        <source>Hidden treasure</source>
        <translation>Versteckter Schatz</translation>
    </message>
    <message>
        <source>A riddle uncovers a hidden passage to a room worth 20 points.</source>
        <translation>Ein Rätsel deckt einen versteckten Durchgang zu einem Raum mit 20 Punkten auf.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>it must be text</source>
        <translation>es muss Text sein</translation>
    </message>
    <message>
        <source>%1 at offset %2 would lie outside the map</source>
        <translation>%1 bei Offset %2 läge außerhalb der Karte</translation>
    </message>
    <message>
        <source>%1 at offset %2 overlaps another part of the map</source>
        <translation>%1 bei Offset %2 überlappt einen anderen Teil der Karte</translation>
    </message>
    <message>
        <source>Grunts and goals</source>
        <translation>Grunts und Ziele</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Hazards</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Scenery and sound</source>
        <translation>Kulisse und Klang</translation>
    </message>
    <message>
        <source>A picture that never blocks. Grunts pass behind or before it.</source>
        <translation>Ein Bild, das nie den Weg versperrt. Grunts gehen dahinter oder davor vorbei.</translation>
    </message>
    <message>
        <source>A picture that never blocks, always under the grunts.</source>
        <translation>Ein Bild, das nie den Weg versperrt, immer unter den Grunts.</translation>
    </message>
    <message>
        <source>A picture that never blocks, always over the grunts.</source>
        <translation>Ein Bild, das nie den Weg versperrt, immer über den Grunts.</translation>
    </message>
    <message>
        <source>A sound that is heard from this place.</source>
        <translation>Ein Klang, der von dieser Stelle aus zu hören ist.</translation>
    </message>
    <message>
        <source>Grunt</source>
        <translation>Grunt</translation>
    </message>
    <message>
        <source>Where a grunt starts. A team has at most 15.</source>
        <translation>Hier startet ein Grunt. Ein Team hat höchstens 15.</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Bringing the warpstone here wins the level. It covers 3 by 3 tiles.</source>
        <translation>Wer den Warpstein hierher bringt, gewinnt das Level. Sie bedeckt 3 × 3 Kacheln.</translation>
    </message>
    <message>
        <source>Fort flag</source>
        <translation>Festungsflagge</translation>
    </message>
    <message>
        <source>A decoration in a team&apos;s colour.</source>
        <translation>Eine Dekoration in der Farbe eines Teams.</translation>
    </message>
    <message>
        <source>Creation pad</source>
        <translation>Startplatte</translation>
    </message>
    <message>
        <source>Newly baked grunts are dropped here. In Battlez a team also starts on its pads.</source>
        <translation>Hier werden frisch gebackene Grunts abgesetzt. In Battlez startet ein Team auch auf seinen Platten.</translation>
    </message>
    <message>
        <source>Goo puddle</source>
        <translation>Glibberpfütze</translation>
    </message>
    <message>
        <source>A goober straw sucks it into the well.</source>
        <translation>Ein Glibberhalm saugt sie in den Brunnen.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>The level is lost when it runs out. It may stand anywhere.</source>
        <translation>Läuft es ab, ist das Level verloren. Es darf an beliebiger Stelle stehen.</translation>
    </message>
    <message>
        <source>Hidden item</source>
        <translation>Versteckter Gegenstand</translation>
    </message>
    <message>
        <source>What a rock, mound or hole hides. On bare ground it brings a rock along.</source>
        <translation>Was ein Fels, Erdhügel oder Loch versteckt. Auf freiem Boden kommt ein Fels dazu.</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teleporter</translation>
    </message>
    <message>
        <source>Takes a grunt to its destination, one way.</source>
        <translation>Bringt einen Grunt zum Ziel, nur in eine Richtung.</translation>
    </message>
    <message>
        <source>Secret teleporter trigger</source>
        <translation>Geheimteleporter-Auslöser</translation>
    </message>
    <message>
        <source>Invisible. Stepping here opens a red teleporter elsewhere.</source>
        <translation>Unsichtbar. Beim Betreten öffnet sich anderswo ein roter Teleporter.</translation>
    </message>
    <message>
        <source>Checkpoint flag</source>
        <translation>Checkpoint-Flagge</translation>
    </message>
    <message>
        <source>Rises when its checkpoint switches are down, and offers a save.</source>
        <translation>Wird gehisst, wenn ihre Checkpoint-Schalter unten sind, und bietet das Speichern an.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Moves the pyramid, bridge or two-way arrow under it. Linking a switch adds one.</source>
        <translation>Bewegt die Pyramide, die Brücke oder den Wendepfeil darunter. Entsteht beim Verknüpfen eines Schalters.</translation>
    </message>
    <message>
        <source>Secret trigger</source>
        <translation>Geheimauslöser</translation>
    </message>
    <message>
        <source>Replaces its tile for a while. Linking a secret switch adds one.</source>
        <translation>Ersetzt eine Zeit lang seine Kachel. Entsteht beim Verknüpfen eines Geheimschalters.</translation>
    </message>
    <message>
        <source>Help book</source>
        <translation>Hilfebuch</translation>
    </message>
    <message>
        <source>Shows one of the game&apos;s own messages.</source>
        <translation>Zeigt eine der spieleigenen Meldungen.</translation>
    </message>
    <message>
        <source>Toob spikes</source>
        <translation>Toob-Stacheln</translation>
    </message>
    <message>
        <source>Pop a toob. They usually lie on a landing dock.</source>
        <translation>Lassen einen Toob platzen. Sie liegen meist auf einem Anlegesteg.</translation>
    </message>
    <message>
        <source>Secret level exit</source>
        <translation>Ausgang zum Geheimlevel</translation>
    </message>
    <message>
        <source>Does nothing in custom levels.</source>
        <translation>In eigenen Leveln wirkungslos.</translation>
    </message>
    <message>
        <source>Rolling ball</source>
        <translation>Rollende Kugel</translation>
    </message>
    <message>
        <source>Rolls straight on, follows arrows, presses switches and squashes grunts.</source>
        <translation>Rollt geradeaus, folgt Pfeilen, drückt Schalter und walzt Grunts platt.</translation>
    </message>
    <message>
        <source>Static hazard</source>
        <translation>Ortsfeste Gefahr</translation>
    </message>
    <message>
        <source>Kills on its tile in bursts. The game has pictures for areas 3 to 8.</source>
        <translation>Tötet bei jedem Ausbruch auf ihrer Kachel. Das Spiel hat Bilder für die Gebiete 3 bis 8.</translation>
    </message>
    <message>
        <source>Object dropper</source>
        <translation>Objektabwerfer</translation>
    </message>
    <message>
        <source>Flies across the map and drops things on the player&apos;s grunts. For areas 3 and 4.</source>
        <translation>Fliegt über die Karte und wirft Dinge auf die Grunts des Spielers. Für die Gebiete 3 und 4.</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Scheinwerfer</translation>
    </message>
    <message>
        <source>Circles this tile and catches the player&apos;s grunts. For area 5.</source>
        <translation>Umkreist diese Kachel und erfasst die Grunts des Spielers. Für Gebiet 5.</translation>
    </message>
    <message>
        <source>Kitchen slime</source>
        <translation>Küchenschleim</translation>
    </message>
    <message>
        <source>Creeps round a rectangle and melts grunts. For area 6.</source>
        <translation>Kriecht um ein Rechteck und löst Grunts auf. Für Gebiet 6.</translation>
    </message>
    <message>
        <source>Rain cloud</source>
        <translation>Regenwolke</translation>
    </message>
    <message>
        <source>Follows its waypoints and strikes the player&apos;s grunts. For area 7.</source>
        <translation>Folgt ihren Wegpunkten und trifft die Grunts des Spielers mit Blitzen. Für Gebiet 7.</translation>
    </message>
    <message>
        <source>UFO</source>
        <translation>UFO</translation>
    </message>
    <message>
        <source>Follows its waypoints with two deadly beams. For area 8.</source>
        <translation>Folgt seinen Wegpunkten mit zwei tödlichen Strahlen. Für Gebiet 8.</translation>
    </message>
    <message>
        <source>Lit time bomb</source>
        <translation>Gezündete Zeitbombe</translation>
    </message>
    <message>
        <source>Its fuse burns from the start of the level.</source>
        <translation>Ihre Lunte brennt ab Beginn des Levels.</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>Wegpunkt</translation>
    </message>
    <message>
        <source>Computer teams pass one of these on the way to this team&apos;s fort.</source>
        <translation>Computerteams passieren einen davon auf dem Weg zur Festung dieses Teams.</translation>
    </message>
    <message>
        <source>Guard point</source>
        <translation>Wachpunkt</translation>
    </message>
    <message>
        <source>An intruder next to it alerts this team&apos;s computer defenders.</source>
        <translation>Ein Eindringling daneben alarmiert die Computerverteidiger dieses Teams.</translation>
    </message>
    <message>
        <source>Warpstone pad</source>
        <translation>Warpsteinplatte</translation>
    </message>
    <message>
        <source>A team wins with a warpstone on each of its pads.</source>
        <translation>Ein Team gewinnt, wenn auf jeder seiner Platten ein Warpstein liegt.</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Scenery behind</source>
        <translation>Kulisse hinten</translation>
    </message>
    <message>
        <source>Scenery in front</source>
        <translation>Kulisse vorn</translation>
    </message>
    <message>
        <source>Animated scenery</source>
        <translation>Animierte Kulisse</translation>
    </message>
    <message>
        <source>Animated scenery behind</source>
        <translation>Animierte Kulisse hinten</translation>
    </message>
    <message>
        <source>Animated scenery in front</source>
        <translation>Animierte Kulisse vorn</translation>
    </message>
    <message>
        <source>Looping picture</source>
        <translation>Bildschleife</translation>
    </message>
    <message>
        <source>Shows the frames of an image set in turn.</source>
        <translation>Zeigt die Einzelbilder eines Bildsatzes der Reihe nach.</translation>
    </message>
    <message>
        <source>Voice trigger</source>
        <translation>Sprachauslöser</translation>
    </message>
    <message>
        <source>A grunt of the player who comes here speaks a line, once.</source>
        <translation>Kommt ein Grunt des Spielers hierher, sagt er einmalig einen Spruch.</translation>
    </message>
    <message>
        <source>Background sound</source>
        <translation>Hintergrundklang</translation>
    </message>
    <message>
        <source>Plays from the start of the level.</source>
        <translation>Ertönt ab Beginn des Levels.</translation>
    </message>
    <message>
        <source>Nearby background sound</source>
        <translation>Naher Hintergrundklang</translation>
    </message>
    <message>
        <source>Starts once the view comes near.</source>
        <translation>Beginnt, sobald die Ansicht in die Nähe kommt.</translation>
    </message>
    <message>
        <source>Sound at a place</source>
        <translation>Ortsgebundener Klang</translation>
    </message>
    <message>
        <source>Spot sound</source>
        <translation>Punktklang</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>An item in plain sight.</source>
        <translation>Ein offen liegender Gegenstand.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Makes the switch under it work.</source>
        <translation>Lässt den Schalter darunter funktionieren.</translation>
    </message>
    <message>
        <source>Giant rock</source>
        <translation>Riesenfels</translation>
    </message>
    <message>
        <source>Says what the giant rock under it hides.</source>
        <translation>Legt fest, was der Riesenfels darunter versteckt.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Makes the bricks under it work.</source>
        <translation>Lässt die Ziegel darunter funktionieren.</translation>
    </message>
    <message>
        <source>Path hazard</source>
        <translation>Wandernde Gefahr</translation>
    </message>
    <message>
        <source>The bare basis of the rain cloud and the UFO.</source>
        <translation>Die bloße Grundform von Regenwolke und UFO.</translation>
    </message>
    <message>
        <source>not a prefab: the JSON needs &quot;format&quot;: &quot;%1&quot; and a &quot;piece&quot;</source>
        <translation>kein Baustein: Das JSON braucht &quot;format&quot;: &quot;%1&quot; und ein &quot;piece&quot;</translation>
    </message>
    <message>
        <source>this Mazewright reads only prefabs whose &quot;version&quot; is the number %1</source>
        <translation>dieses Mazewright liest nur Bausteine, deren &quot;version&quot; die Zahl %1 ist</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Total points</source>
        <translation>Punkte insgesamt</translation>
    </message>
    <message>
        <source>Total seconds</source>
        <translation>Sekunden insgesamt</translation>
    </message>
    <message>
        <source>Reached the exit</source>
        <translation>Ausgang erreicht</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Aufgabensteller</translation>
    </message>
</context>
<context>
    <name>TimeBox</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 (%2 ms)</source>
        <translation>%1 (%2 ms)</translation>
    </message>
</context>
<context>
    <name>editor::Commands</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>editor::DockTitle</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>editor::Docks</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Hide Panels</source>
        <translation>Bereiche &amp;ausblenden</translation>
    </message>
    <message>
        <source>Go to Next Pane&amp;l</source>
        <translation>Zum &amp;nächsten Bereich</translation>
    </message>
    <message>
        <source>&amp;Search Palette</source>
        <translation>&amp;Palette durchsuchen</translation>
    </message>
</context>
<context>
    <name>editor::Document</name>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>editor::DocumentChecks</name>
    <message>
        <source>Fix Problems</source>
        <translation>Probleme beheben</translation>
    </message>
    <message>
        <source>Spared, since the fix would take away a note or other text: %1. Those can be fixed one by one.</source>
        <translation>Ausgelassen, weil dabei eine Notiz oder anderer Text verloren ginge: %1. Diese lassen sich einzeln beheben.</translation>
    </message>
</context>
<context>
    <name>editor::DocumentFile</name>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Another program has changed this level, so it was loaded again. Undo brings back what was here.</source>
        <translation>Ein anderes Programm hat dieses Level geändert, daher wurde es neu geladen. „Rückgängig“ holt den vorigen Stand zurück.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>editor::EditMenu</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Auss&amp;chneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Auswahl auf&amp;heben</translation>
    </message>
    <message>
        <source>Cancel Drag, Selection or &amp;Stamp</source>
        <translation>Ziehen, Auswahl oder &amp;Stempel verwerfen</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
</context>
<context>
    <name>editor::EditView</name>
    <message>
        <source>Click to place it. X and Y flip it, Z turns it, Esc drops it.</source>
        <translation>Zum Platzieren klicken. X und Y spiegeln, Z dreht, Esc verwirft.</translation>
    </message>
</context>
<context>
    <name>editor::FieldForm</name>
    <message>
        <source>In the file: %1</source>
        <translation>In der Datei: %1</translation>
    </message>
</context>
<context>
    <name>editor::FileMenu</name>
    <message>
        <source>&amp;Clear List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Find Level</source>
        <translation>Level suchen</translation>
    </message>
    <message>
        <source>&amp;New Level…</source>
        <translation>&amp;Neues Level…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Maze or Set Fol&amp;der…</source>
        <translation>Labyrinth- oder &amp;Paketordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Find Level…</source>
        <translation>&amp;Level suchen…</translation>
    </message>
    <message>
        <source>Start Page and Sa&amp;mples</source>
        <translation>S&amp;tartseite und Beispiele</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export as Image…</source>
        <translation>Als Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Reopen Closed &amp;Level</source>
        <translation>&amp;Geschlossenes Level wieder öffnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
</context>
<context>
    <name>editor::FileQuestions</name>
    <message>
        <source>Replace File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 ist schon vorhanden. Ersetzen?</translation>
    </message>
    <message>
        <source>%1: %2.

Replace it anyway? This cannot be undone.</source>
        <translation>%1: %2.

Trotzdem ersetzen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>editor::FolderNotices</name>
    <message>
        <source>The copy was saved without these files, which are still in %1:</source>
        <translation>Die Kopie wurde ohne diese Dateien gespeichert, die weiterhin in %1 liegen:</translation>
    </message>
</context>
<context>
    <name>editor::HelpMenu</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Find Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>Kachel aufnehmen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Capture a stamp</source>
        <translation>Stempel aufnehmen</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>Mit rechter Maustaste ziehen</translation>
    </message>
    <message>
        <source>Draw a line from the last stroke</source>
        <translation>Linie ab dem letzten Strich ziehen</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Umschalt+Klick</translation>
    </message>
    <message>
        <source>Add to or subtract from the selection</source>
        <translation>Auswahl erweitern oder verkleinern</translation>
    </message>
    <message>
        <source>Shift+drag, Ctrl+drag</source>
        <translation>Umschalt+Ziehen, Strg+Ziehen</translation>
    </message>
    <message>
        <source>Move the selected tiles</source>
        <translation>Ausgewählte Kacheln verschieben</translation>
    </message>
    <message>
        <source>Drag, arrows</source>
        <translation>Ziehen, Pfeiltasten</translation>
    </message>
    <message>
        <source>Leave a copy while moving</source>
        <translation>Beim Verschieben eine Kopie zurücklassen</translation>
    </message>
    <message>
        <source>Hold Ctrl before letting go</source>
        <translation>Vor dem Loslassen Strg halten</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Space+drag, middle button, wheel</source>
        <translation>Leertaste+Ziehen, mittlere Maustaste, Mausrad</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Ctrl+wheel, pinch</source>
        <translation>Strg+Mausrad, Zoomgeste</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Find Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>About Mazewright</source>
        <translation>Über Mazewright</translation>
    </message>
    <message>
        <source>Mazewright %1

A level editor for maze games, under the MIT licence.
McMinos is by Andreas Neudecker and Ulrich Norbisrath; Gruntz is by Monolith Productions.
Mazewright is not part of any of the games.</source>
        <translation>Mazewright %1

Ein Leveleditor für Labyrinthspiele, unter der MIT-Lizenz.
McMinos stammt von Andreas Neudecker und Ulrich Norbisrath, Gruntz von Monolith Productions.
Mazewright gehört zu keinem dieser Spiele.</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>Über &amp;Mazewright</translation>
    </message>
</context>
<context>
    <name>editor::ImageExport</name>
    <message>
        <source>Export as Image</source>
        <translation>Als Bild exportieren</translation>
    </message>
    <message>
        <source>Pixels a tile</source>
        <translation>Pixel pro Kachel</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>The image was not written.</source>
        <translation>Das Bild wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>editor::LayerList</name>
    <message>
        <source>Hide or show %1</source>
        <translation>„%1“ aus- oder einblenden</translation>
    </message>
    <message>
        <source>Lock or unlock %1</source>
        <translation>„%1“ sperren oder entsperren</translation>
    </message>
</context>
<context>
    <name>editor::Layers</name>
    <message>
        <source>“%1” is hidden. Show it in the Planes panel to edit it.</source>
        <translation>„%1“ ist ausgeblendet. Zum Bearbeiten im Bereich „Ebenen“ einblenden.</translation>
    </message>
    <message>
        <source>“%1” is locked. Unlock it in the Planes panel to edit it.</source>
        <translation>„%1“ ist gesperrt. Zum Bearbeiten im Bereich „Ebenen“ entsperren.</translation>
    </message>
</context>
<context>
    <name>editor::LevelPage</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>As it was opened</source>
        <translation>Stand beim Öffnen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Load Theirs</source>
        <translation>Andere laden</translation>
    </message>
    <message>
        <source>Another program has changed this level. Loading that version can be undone.</source>
        <translation>Ein anderes Programm hat dieses Level geändert. Das Laden der anderen Version lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Another program has changed this level, and that version cannot be loaded here: %1</source>
        <translation>Ein anderes Programm hat dieses Level geändert, und die andere Version lässt sich hier nicht laden: %1</translation>
    </message>
    <message>
        <source>This level has been deleted or moved on disk. Saving puts it back.</source>
        <translation>Dieses Level wurde auf dem Datenträger gelöscht oder verschoben. Speichern legt es wieder an.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>This is in the file&apos;s text, on line %1.</source>
        <translation>Das steht im Text der Datei, in Zeile %1.</translation>
    </message>
    <message>
        <source>This concerns the whole level.</source>
        <translation>Das betrifft das ganze Level.</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Bausteine</translation>
    </message>
</context>
<context>
    <name>editor::LevelRuns</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Keep This One</source>
        <translation>Diese behalten</translation>
    </message>
    <message>
        <source>Store It Now</source>
        <translation>Jetzt ablegen</translation>
    </message>
    <message>
        <source>The level has a winning replay already.</source>
        <translation>Das Level hat schon eine Siegaufzeichnung.</translation>
    </message>
    <message>
        <source>This win will be run again after every edit, and stored beside the level when you save.</source>
        <translation>Dieser Sieg wird nach jeder Änderung erneut durchgespielt und beim Speichern neben dem Level abgelegt.</translation>
    </message>
</context>
<context>
    <name>editor::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>%1%2 - Mazewright</source>
        <translation>%1%2 - Mazewright</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>editor::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>editor::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>editor::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>The level could not be made.</source>
        <translation>Das Level konnte nicht erstellt werden.</translation>
    </message>
</context>
<context>
    <name>editor::ObjectDialog</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Edit Properties</source>
        <translation>Eigenschaften bearbeiten</translation>
    </message>
</context>
<context>
    <name>editor::OpenDialog</name>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
</context>
<context>
    <name>editor::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>In the file: “%1”</source>
        <translation>In der Datei: „%1“</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>editor::PieceMenu</name>
    <message>
        <source>Select something, or take up a stamp, to store it.</source>
        <translation>Zum Ablegen etwas auswählen oder einen Stempel aufnehmen.</translation>
    </message>
    <message>
        <source>Stamp stored. Press %1 to take it up again.</source>
        <translation>Stempel gemerkt. %1 ruft ihn wieder ab.</translation>
    </message>
    <message>
        <source>&amp;Store Stamp</source>
        <translation>Stempel &amp;merken</translation>
    </message>
    <message>
        <source>Re&amp;call Stamp</source>
        <translation>Stempel &amp;abrufen</translation>
    </message>
    <message>
        <source>Store Stamp &amp;%1</source>
        <translation>Stempel &amp;%1 merken</translation>
    </message>
    <message>
        <source>Recall Stamp &amp;%1</source>
        <translation>Stempel &amp;%1 abrufen</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Save Selection as &amp;Prefab…</source>
        <translation>Auswahl als &amp;Baustein speichern…</translation>
    </message>
</context>
<context>
    <name>editor::PlayMenu</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Click the cell to start from.</source>
        <translation>Das Startfeld anklicken.</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>&amp;Back to Editing</source>
        <translation>&amp;Zurück zum Bearbeiten</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>R&amp;ewind a Second</source>
        <translation>&amp;Eine Sekunde zurück</translation>
    </message>
    <message>
        <source>The level cannot be played.</source>
        <translation>Das Level lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>Play as a P&amp;upil</source>
        <translation>Als Sch&amp;ulkind spielen</translation>
    </message>
    <message>
        <source>One S&amp;tep On</source>
        <translation>Einen Schritt &amp;vor</translation>
    </message>
    <message>
        <source>One Step Bac&amp;k</source>
        <translation>Einen Schritt zurüc&amp;k</translation>
    </message>
</context>
<context>
    <name>editor::PlayPane</name>
    <message>
        <source>As the game plays</source>
        <translation>Wie im Spiel</translation>
    </message>
    <message>
        <source>As documented</source>
        <translation>Wie dokumentiert</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the play-test runs.</source>
        <translation>Wie schnell das Testspiel läuft.</translation>
    </message>
    <message>
        <source>Speed %L1×</source>
        <translation>Tempo %L1×</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The game&apos;s manual promises some things that the game does not do. Choosing the other rules restarts the play-test.</source>
        <translation>Das Handbuch des Spiels verspricht manches, was das Spiel nicht tut. Ein Wechsel der Regeln startet das Testspiel neu.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>%L1 s, tick %2</source>
        <translation>%L1 s, Takt %2</translation>
    </message>
    <message>
        <source>After %L1 s, at %2, %3: %4</source>
        <translation>Nach %L1 s, bei %2, %3: %4</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Forgets what was recorded after this moment. So does any move or order of yours.</source>
        <translation>Verwirft, was nach diesem Moment aufgezeichnet wurde. Das tut auch jeder eigene Zug oder Befehl.</translation>
    </message>
</context>
<context>
    <name>editor::PlayerWindow</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Are You Sure?</source>
        <translation>Wirklich?</translation>
    </message>
    <message>
        <source>The result has not been saved.</source>
        <translation>Das Ergebnis ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>This game will be lost.</source>
        <translation>Dieses Spiel geht dabei verloren.</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>Neu beginnen?</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Das Spiel verlassen?</translation>
    </message>
</context>
<context>
    <name>editor::PrefabPanel</name>
    <message>
        <source>Save as Prefab</source>
        <translation>Als Baustein speichern</translation>
    </message>
    <message>
        <source>A name for the prefab:</source>
        <translation>Name des Bausteins:</translation>
    </message>
    <message>
        <source>The prefab was not saved.</source>
        <translation>Der Baustein wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Search prefabs</source>
        <translation>Bausteine suchen</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Bausteine</translation>
    </message>
    <message>
        <source>Save Selection…</source>
        <translation>Auswahl speichern…</translation>
    </message>
    <message>
        <source>Delete Prefab</source>
        <translation>Baustein löschen</translation>
    </message>
    <message>
        <source>Drag it out of the window to share its file.</source>
        <translation>Zum Weitergeben der Datei aus dem Fenster ziehen.</translation>
    </message>
    <message>
        <source>Delete the prefab “%1”? This cannot be undone.</source>
        <translation>Den Baustein „%1“ löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The prefab was not deleted.</source>
        <translation>Der Baustein wurde nicht gelöscht.</translation>
    </message>
</context>
<context>
    <name>editor::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>&amp;Allgemein</translation>
    </message>
    <message>
        <source>Short&amp;cuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Another language shows from the next start.</source>
        <translation>Eine andere Sprache gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Your copies of the games</source>
        <translation>Installierte Spiele</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Reopen the last tabs and level set at start</source>
        <translation>Beim Start die letzten Tabs und das Levelpaket wieder ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>„%1“ verwenden</translation>
    </message>
</context>
<context>
    <name>editor::ProblemList</name>
    <message>
        <source>room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Felder</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>bei %1, %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>%1 (all %2)</source>
        <translation>%1 (alle %2)</translation>
    </message>
    <message>
        <source>Fix all %1 like it</source>
        <translation>Alle %1 dieser Art beheben</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>%1 (the %2 without text)</source>
        <translation>%1 (die %2 ohne Text)</translation>
    </message>
    <message>
        <source>Fix the %1 without text</source>
        <translation>Die %1 ohne Text beheben</translation>
    </message>
    <message>
        <source>%1 (%2 of them)</source>
        <translation>%1 (%2 davon)</translation>
    </message>
</context>
<context>
    <name>editor::PropertySheet</name>
    <message>
        <source>%1: click tiles to add or remove them. Esc when done.</source>
        <translation>%1: Kacheln anklicken, um sie hinzuzufügen oder zu entfernen. Esc beendet.</translation>
    </message>
    <message>
        <source>%1: click a tile, or press Esc.</source>
        <translation>%1: Kachel anklicken oder Esc drücken.</translation>
    </message>
</context>
<context>
    <name>editor::QuickPick</name>
    <message>
        <source>Type to search</source>
        <translation>Suchbegriff eingeben</translation>
    </message>
</context>
<context>
    <name>editor::RatingPanel</name>
    <message>
        <source>Runs played</source>
        <translation>Gespielte Läufe</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>The level has changed since it was rated.</source>
        <translation>Das Level wurde seit der Bewertung geändert.</translation>
    </message>
    <message>
        <source>Rate Again</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>The computer is playing…</source>
        <translation>Der Computer spielt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The redder a place on the map, the more lives were lost there.</source>
        <translation>Je röter eine Stelle der Karte, desto mehr Leben gingen dort verloren.</translation>
    </message>
</context>
<context>
    <name>editor::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>Ungespeicherte Arbeit ginge bei einem Absturz verloren: %1</translation>
    </message>
</context>
<context>
    <name>editor::RecoveryBar</name>
    <message>
        <source>A level cannot be recovered: %1</source>
        <translation>Ein Level lässt sich nicht wiederherstellen: %1</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Mazewright ended unexpectedly while these levels were open: %1</source>
        <translation>Mazewright wurde unerwartet beendet, während diese Level geöffnet waren: %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard Recovered Levels</source>
        <translation>Gerettete Level verwerfen</translation>
    </message>
    <message>
        <source>The changes that were not saved will be gone for good.</source>
        <translation>Die nicht gespeicherten Änderungen gehen endgültig verloren.</translation>
    </message>
</context>
<context>
    <name>editor::ReplaceDialog</name>
    <message>
        <source>Only in the s&amp;election</source>
        <translation>&amp;Nur in der Auswahl</translation>
    </message>
    <message>
        <source>Find and Replace Tile</source>
        <translation>Kachel suchen und ersetzen</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>Alle aus&amp;wählen</translation>
    </message>
    <message>
        <source>Replace &amp;All</source>
        <translation>&amp;Alle ersetzen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>&amp;Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace Tiles</source>
        <translation>Kacheln ersetzen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>editor::ReplayMenu</name>
    <message>
        <source>Replays (*.json)</source>
        <translation>Aufzeichnungen (*.json)</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>The replay was not saved.</source>
        <translation>Die Aufzeichnung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>The replay could not be opened.</source>
        <translation>Die Aufzeichnung ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Show the Last Run&apos;s Tra&amp;il</source>
        <translation>Sp&amp;ur des letzten Laufs zeigen</translation>
    </message>
    <message>
        <source>Watch the Winnin&amp;g Run</source>
        <translation>S&amp;iegeslauf ansehen</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>Aufzeichnung ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Replay…</source>
        <translation>&amp;Aufzeichnung speichern…</translation>
    </message>
</context>
<context>
    <name>editor::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>Levelgröße ändern</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Tiles that will be cut off: %1</source>
        <translation>Kacheln, die abgeschnitten werden: %1</translation>
    </message>
    <message>
        <source>No tile will be cut off.</source>
        <translation>Keine Kachel wird abgeschnitten.</translation>
    </message>
    <message>
        <source>Objects that will be deleted: %1</source>
        <translation>Objekte, die gelöscht werden: %1</translation>
    </message>
    <message>
        <source>&amp;Move the border wall along</source>
        <translation>&amp;Außenwand mitnehmen</translation>
    </message>
</context>
<context>
    <name>editor::Saving</name>
    <message>
        <source>%1 folder (*)</source>
        <translation>%1-Ordner (*)</translation>
    </message>
    <message>
        <source>%1 levels (*%2)</source>
        <translation>%1-Level (*%2)</translation>
    </message>
    <message>
        <source>Mazewright&apos;s JSON form (*.json)</source>
        <translation>JSON-Format von Mazewright (*.json)</translation>
    </message>
    <message>
        <source>The level was not saved. Your changes are still here.</source>
        <translation>Das Level wurde nicht gespeichert. Die Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Changed by Another Program</source>
        <translation>Von einem anderen Programm geändert</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Saving would replace that version with yours. To keep both, cancel and use Save As.</source>
        <translation>Ein anderes Programm hat „%1“ geändert. Speichern würde jene Version durch diese ersetzen. Um beide zu behalten, abbrechen und „Speichern unter“ wählen.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Level speichern</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that tab first.</source>
        <translation>%1 ist in einem anderen Tab geöffnet. Diesen Tab zuerst schließen.</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Save “%1” with the win that you have played?</source>
        <translation>„%1“ mit dem Sieg speichern, den Sie gespielt haben?</translation>
    </message>
    <message>
        <source>Something that you have typed is not in “%1” yet, and will be lost.</source>
        <translation>Etwas, das Sie eingegeben haben, steht noch nicht in „%1“ und geht verloren.</translation>
    </message>
    <message>
        <source>Close &amp;Anyway</source>
        <translation>&amp;Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>editor::SetDock</name>
    <message>
        <source>Level Set</source>
        <translation>Levelpaket</translation>
    </message>
</context>
<context>
    <name>editor::ShortcutList</name>
    <message>
        <source>Search commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Tastenkürzel</translation>
    </message>
    <message>
        <source>No Keys</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Usual Keys</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”. Give that command other keys first.</source>
        <translation>%1 ist durch „%2“ belegt. Diesem Befehl zuerst andere Tasten zuweisen.</translation>
    </message>
    <message>
        <source>Click here and press the new keys</source>
        <translation>Hier klicken und die neuen Tasten drücken</translation>
    </message>
</context>
<context>
    <name>editor::SolverBar</name>
    <message>
        <source>Time spent searching</source>
        <translation>Verstrichene Suchzeit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Best Attempt</source>
        <translation>Bester Versuch</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>Länger suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>It cannot be won.</source>
        <translation>Es ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Store It Now</source>
        <translation>Jetzt ablegen</translation>
    </message>
    <message>
        <source>All such places are marked on the map.</source>
        <translation>Alle solchen Stellen sind auf der Karte markiert.</translation>
    </message>
    <message>
        <source>Only a search can find that, so it is not listed under Problems.</source>
        <translation>Das lässt sich nur durch eine Suche feststellen und steht daher nicht unter „Probleme“.</translation>
    </message>
    <message>
        <source>Searching for a win…</source>
        <translation>Suche nach einem Sieg…</translation>
    </message>
    <message>
        <source>It can be won.</source>
        <translation>Es lässt sich gewinnen.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Unknown.</source>
        <translation>Unbekannt.</translation>
    </message>
    <message>
        <source>Searching for a way…</source>
        <translation>Ein Weg wird gesucht …</translation>
    </message>
    <message>
        <source>They can get there.</source>
        <translation>Sie kommen dorthin.</translation>
    </message>
    <message>
        <source>They cannot get there.</source>
        <translation>Sie kommen nicht dorthin.</translation>
    </message>
    <message>
        <source>It can be won from there.</source>
        <translation>Von dort aus lässt es sich gewinnen.</translation>
    </message>
    <message>
        <source>It cannot be won from there.</source>
        <translation>Von dort aus lässt es sich nicht gewinnen.</translation>
    </message>
    <message>
        <source>Try Other Luck</source>
        <translation>Mit anderem Zufall versuchen</translation>
    </message>
    <message>
        <source>It did not need what is marked on the map: %1</source>
        <translation>Nicht gebraucht wurde, was auf der Karte markiert ist: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>editor::SolverMenu</name>
    <message>
        <source>Click the tile that a grunt should get to, or the fort for a win.</source>
        <translation>Klicken Sie auf die Kachel, die ein Grunt erreichen soll, oder für einen Sieg auf die Festung.</translation>
    </message>
    <message>
        <source>Can The&amp;y Get There?</source>
        <translation>Kommen sie dort&amp;hin?</translation>
    </message>
    <message>
        <source>How Har&amp;d Is It?</source>
        <translation>Wie sch&amp;wer ist es?</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Is It F&amp;air?</source>
        <translation>Ist es &amp;fair?</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Can It Be &amp;Won?</source>
        <translation>Ist es zu &amp;gewinnen?</translation>
    </message>
    <message>
        <source>Show What Can Be Rea&amp;ched</source>
        <translation>Erreich&amp;bares zeigen</translation>
    </message>
</context>
<context>
    <name>editor::StartPage</name>
    <message>
        <source>Paint a level, see its problems at once, and press F5 to play it.</source>
        <translation>Ein Level malen, Probleme sofort sehen und mit F5 losspielen.</translation>
    </message>
    <message>
        <source>New Level…</source>
        <translation>Neues Level…</translation>
    </message>
    <message>
        <source>Open Level…</source>
        <translation>Level öffnen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Levels that you open will be listed here. You can also drop a file on this window.</source>
        <translation>Geöffnete Level erscheinen hier. Dateien lassen sich auch auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Each opens as a copy, to play or to take apart.</source>
        <translation>Jedes öffnet sich als Kopie, zum Spielen oder Zerlegen.</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
</context>
<context>
    <name>editor::TileCanvas</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Flip Tiles</source>
        <translation>Kacheln spiegeln</translation>
    </message>
    <message>
        <source>Rotate Tiles</source>
        <translation>Kacheln drehen</translation>
    </message>
    <message>
        <source>The selection does not fit the level when it is turned.</source>
        <translation>Gedreht passt die Auswahl nicht ins Level.</translation>
    </message>
    <message>
        <source>Pasted characters that are not tiles: %1. Click to place them anyway, or press Esc.</source>
        <translation>Eingefügte Zeichen, die keine Kacheln sind: %1. Klicken, um sie trotzdem zu platzieren, oder Esc drücken.</translation>
    </message>
    <message>
        <source>Delete Tiles</source>
        <translation>Kacheln löschen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Move Tiles</source>
        <translation>Kacheln verschieben</translation>
    </message>
</context>
<context>
    <name>editor::TileMenus</name>
    <message>
        <source>&amp;Mirror Painting Left and Right</source>
        <translation>&amp;Symmetrisch malen: links und rechts</translation>
    </message>
    <message>
        <source>Mirror Painting &amp;Top and Bottom</source>
        <translation>Symmetrisch malen: &amp;oben und unten</translation>
    </message>
    <message>
        <source>Paint on the Plane in Fr&amp;ont</source>
        <translation>Auf der Ebene &amp;davor malen</translation>
    </message>
    <message>
        <source>Paint on the Plane &amp;Behind</source>
        <translation>Auf der Ebene dah&amp;inter malen</translation>
    </message>
    <message>
        <source>&amp;Hide This Plane</source>
        <translation>Diese &amp;Ebene ausblenden</translation>
    </message>
    <message>
        <source>&amp;Lock This Plane</source>
        <translation>Diese Ebene s&amp;perren</translation>
    </message>
    <message>
        <source>H&amp;ighlight This Plane</source>
        <translation>Diese E&amp;bene hervorheben</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tile…</source>
        <translation>&amp;Kachel suchen und ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Go to Cell…</source>
        <translation>Gehe zu &amp;Feld…</translation>
    </message>
</context>
<context>
    <name>editor::TilePalette</name>
    <message>
        <source>Search tiles</source>
        <translation>Kacheln suchen</translation>
    </message>
    <message>
        <source>Stamp, %1 × %2</source>
        <translation>Stempel, %1 × %2</translation>
    </message>
    <message>
        <source>X and Y flip it, Z turns it, and Esc goes back to a single tile.</source>
        <translation>X und Y spiegeln ihn, Z dreht ihn, und Esc kehrt zur einzelnen Kachel zurück.</translation>
    </message>
</context>
<context>
    <name>editor::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to go back to any moment, and play on from there. A cross is a death, and a dot a pick-up.</source>
        <translation>Ziehen führt zu jedem Moment zurück; von dort lässt sich weiterspielen. Ein Kreuz ist ein Tod, ein Punkt ein Fund.</translation>
    </message>
</context>
<context>
    <name>editor::Tool</name>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Copy Tiles</source>
        <translation>Kacheln kopieren</translation>
    </message>
    <message>
        <source>Move Tiles</source>
        <translation>Kacheln verschieben</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Select Same Tile</source>
        <translation>Gleiche Kacheln auswählen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Spruch</translation>
    </message>
    <message>
        <source>Filled Rectangle</source>
        <translation>Gefülltes Rechteck</translation>
    </message>
    <message>
        <source>Rectangle Outline</source>
        <translation>Rechteckumriss</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>&amp;Add Rooms</source>
        <translation>Rä&amp;ume hinzufügen</translation>
    </message>
    <message>
        <source>Click an empty place for a room that is joined to no other yet.</source>
        <translation>Ein Klick auf eine freie Stelle legt einen noch unverbundenen Raum an.</translation>
    </message>
    <message>
        <source>&amp;Select and Join</source>
        <translation>Auswählen und verbi&amp;nden</translation>
    </message>
    <message>
        <source>Drag out of a wall to make a room or to join two. Drag a room to move it. Click a door to change it.</source>
        <translation>Aus einer Wand herausziehen, um einen Raum anzulegen oder zwei zu verbinden. Ziehen verschiebt einen Raum, ein Klick ändert eine Tür.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Objekt platzieren</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Objekte auswählen</translation>
    </message>
    <message>
        <source>Drag to move, with Ctrl by pixels. Double-click to edit. Alt+click reaches one underneath.</source>
        <translation>Ziehen verschiebt, mit Strg pixelweise. Doppelklick bearbeitet. Alt+Klick erreicht ein Objekt darunter.</translation>
    </message>
    <message>
        <source>Not painted at %1, %2: %3</source>
        <translation>Nicht gemalt bei %1, %2: %3</translation>
    </message>
    <message>
        <source>Not painted at %1, %2 and %3 more: %4</source>
        <translation>Nicht gemalt bei %1, %2 und %3 weiteren: %4</translation>
    </message>
    <message>
        <source>Place Rooms</source>
        <translation>Räume platzieren</translation>
    </message>
    <message>
        <source>Click to place it. X and Y flip it, Z turns it, Esc drops it.</source>
        <translation>Zum Platzieren klicken. X und Y spiegeln, Z dreht, Esc verwirft.</translation>
    </message>
    <message>
        <source>Drag from a switch, teleporter or hazard to its target. Or click one, and then each target, or drag a box round many.</source>
        <translation>Von Schalter, Teleporter oder Gefahr zum Ziel ziehen. Oder anklicken, dann jedes Ziel, oder einen Rahmen um viele ziehen.</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>Staffeln</translation>
    </message>
    <message>
        <source>Drag along the selected targets to delay each a step more. The step is under Wiring.</source>
        <translation>An den ausgewählten Zielen entlangziehen: Jedes wartet einen Schritt länger. Der Schritt steht unter Verdrahtung.</translation>
    </message>
</context>
<context>
    <name>editor::ViewMenu</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>&amp;Level einpassen</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>&amp;Raster anzeigen</translation>
    </message>
    <message>
        <source>Show Across &amp;Wrapping Edges</source>
        <translation>Über &amp;umlaufende Ränder hinaus anzeigen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>&amp;Vorheriger Tab</translation>
    </message>
</context>
<context>
    <name>editor::WinKeeper</name>
    <message>
        <source>The winning replay cannot be read</source>
        <translation>Die Siegaufzeichnung ist nicht lesbar</translation>
    </message>
    <message>
        <source>Winnable: checking…</source>
        <translation>Gewinnbar: wird geprüft…</translation>
    </message>
    <message>
        <source>The winning run now fails at tick %1</source>
        <translation>Der Siegeslauf scheitert jetzt bei Takt %1</translation>
    </message>
    <message>
        <source>Winnable: verified</source>
        <translation>Gewinnbar: bestätigt</translation>
    </message>
    <message>
        <source>The winning replay was not stored: %1</source>
        <translation>Die Siegaufzeichnung wurde nicht abgelegt: %1</translation>
    </message>
    <message>
        <source>Winnable: verified, as documented</source>
        <translation>Gewinnbar: bestätigt, wie dokumentiert</translation>
    </message>
    <message>
        <source>The winning run now fails at move %1</source>
        <translation>Der Siegeslauf scheitert jetzt bei Zug %1</translation>
    </message>
    <message>
        <source>The winning run would not win in the real game</source>
        <translation>Der Siegeslauf würde im echten Spiel nicht gewinnen</translation>
    </message>
</context>
<context>
    <name>editor::Workspace</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>The level could not be opened.</source>
        <translation>Das Level konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Levels (%1 *.json);;All files (*)</source>
        <translation>Level (%1 *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a Maze or a Level Set</source>
        <translation>Labyrinth oder Levelpaket öffnen</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>The prefab could not be added.</source>
        <translation>Der Baustein konnte nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Prefab Added</source>
        <translation>Baustein hinzugefügt</translation>
    </message>
    <message>
        <source>You will find it under Prefabs when a level of its game is open.</source>
        <translation>Er steht unter Bausteine, sobald ein Level seines Spiels geöffnet ist.</translation>
    </message>
</context>
<context>
    <name>editor::challenge::Forms</name>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Add an answer</source>
        <translation>Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Zahl hinzufügen</translation>
    </message>
    <message>
        <source>Add a wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
    <message>
        <source>Add a room</source>
        <translation>Raum hinzufügen</translation>
    </message>
    <message>
        <source>%1  →  %2</source>
        <translation>%1  →  %2</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>→</translation>
    </message>
    <message>
        <source>decimal</source>
        <translation>dezimal</translation>
    </message>
    <message>
        <source>+  plus</source>
        <translation>+  plus</translation>
    </message>
    <message>
        <source>−  minus</source>
        <translation>−  minus</translation>
    </message>
    <message>
        <source>×  times</source>
        <translation>×  mal</translation>
    </message>
    <message>
        <source>÷  divided by</source>
        <translation>÷  geteilt durch</translation>
    </message>
    <message>
        <source>remainder by</source>
        <translation>Rest bei Teilung durch</translation>
    </message>
    <message>
        <source>whole times of</source>
        <translation>ganzzahlig durch</translation>
    </message>
    <message>
        <source>without its fraction</source>
        <translation>ohne Nachkommastellen</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Write on the chalkboard</source>
        <translation>An die Tafel schreiben</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Klang abspielen</translation>
    </message>
    <message>
        <source>Show a picture over the challenger</source>
        <translation>Bild über dem Aufgabensteller zeigen</translation>
    </message>
    <message>
        <source>Show an animation</source>
        <translation>Animation zeigen</translation>
    </message>
    <message>
        <source>Another instruction</source>
        <translation>Andere Anweisung</translation>
    </message>
    <message>
        <source>Text or file</source>
        <translation>Text oder Datei</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>In room</source>
        <translation>In Raum</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <source>Add a passage</source>
        <translation>Durchgang hinzufügen</translation>
    </message>
    <message>
        <source>Make It a Sum</source>
        <translation>In Rechenaufgabe umwandeln</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
</context>
<context>
    <name>editor::challenge::MazeCanvas</name>
    <message>
        <source>Map of the maze</source>
        <translation>Karte des Labyrinths</translation>
    </message>
    <message>
        <source>The clipboard holds no rooms.</source>
        <translation>Die Zwischenablage enthält keine Räume.</translation>
    </message>
    <message>
        <source>Paste Rooms</source>
        <translation>Räume einfügen</translation>
    </message>
    <message>
        <source>Duplicate Rooms</source>
        <translation>Räume duplizieren</translation>
    </message>
    <message>
        <source>Arrange Rooms</source>
        <translation>Räume anordnen</translation>
    </message>
    <message>
        <source>Delete Rooms</source>
        <translation>Räume löschen</translation>
    </message>
    <message>
        <source>Click the room to start in.</source>
        <translation>Den Startraum anklicken.</translation>
    </message>
    <message>
        <source>Add Room</source>
        <translation>Raum hinzufügen</translation>
    </message>
    <message>
        <source>Move Rooms</source>
        <translation>Räume verschieben</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Join Rooms</source>
        <translation>Räume verbinden</translation>
    </message>
    <message>
        <source>Paste Questions</source>
        <translation>Fragen einfügen</translation>
    </message>
</context>
<context>
    <name>editor::challenge::MazePalette</name>
    <message>
        <source>Search the palette</source>
        <translation>Palette durchsuchen</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Open passage</source>
        <translation>Offener Durchgang</translation>
    </message>
    <message>
        <source>Click a wall. Where there is no room behind it, one is made.</source>
        <translation>Eine Wand anklicken. Liegt dahinter kein Raum, entsteht einer.</translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation>Geschlossene Tür</translation>
    </message>
    <message>
        <source>Opens when this room&apos;s challenge is solved.</source>
        <translation>Öffnet sich, wenn die Aufgabe dieses Raums gelöst ist.</translation>
    </message>
    <message>
        <source>Hidden passage</source>
        <translation>Versteckter Durchgang</translation>
    </message>
    <message>
        <source>Looks like wall until this room&apos;s challenge is solved.</source>
        <translation>Sieht wie eine Wand aus, bis die Aufgabe dieses Raums gelöst ist.</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>Verriegelte Tür</translation>
    </message>
    <message>
        <source>Opens for a player who holds the right secret.</source>
        <translation>Öffnet sich für Spieler mit dem richtigen Geheimnis.</translation>
    </message>
    <message>
        <source>One-way passage</source>
        <translation>Einbahndurchgang</translation>
    </message>
    <message>
        <source>Removes the way back.</source>
        <translation>Entfernt den Rückweg.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Removes a passage and its way back.</source>
        <translation>Entfernt einen Durchgang samt Rückweg.</translation>
    </message>
    <message>
        <source>Challenges and goals</source>
        <translation>Aufgaben und Ziele</translation>
    </message>
    <message>
        <source>Word challenge</source>
        <translation>Wortaufgabe</translation>
    </message>
    <message>
        <source>A question with answers that you write.</source>
        <translation>Eine Frage mit selbst verfassten Antworten.</translation>
    </message>
    <message>
        <source>Number challenge</source>
        <translation>Rechenaufgabe</translation>
    </message>
    <message>
        <source>A sum whose numbers are drawn afresh each time.</source>
        <translation>Eine Rechnung, deren Zahlen jedes Mal neu gezogen werden.</translation>
    </message>
    <message>
        <source>No challenge</source>
        <translation>Keine Aufgabe</translation>
    </message>
    <message>
        <source>Switches a room&apos;s challenge off. Its text stays.</source>
        <translation>Schaltet die Aufgabe eines Raums ab. Ihr Text bleibt erhalten.</translation>
    </message>
    <message>
        <source>New secret</source>
        <translation>Neues Geheimnis</translation>
    </message>
    <message>
        <source>An object to find. It unlocks the locked doors that have no key yet.</source>
        <translation>Ein Fundstück. Es öffnet die verriegelten Türen, die noch keinen Schlüssel haben.</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Play starts here. The room swaps numbers with room 1.</source>
        <translation>Hier beginnt das Spiel. Der Raum tauscht seine Nummer mit Raum 1.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Challengers</source>
        <translation>Aufgabensteller</translation>
    </message>
    <message>
        <source>Poses the room&apos;s challenge.</source>
        <translation>Stellt die Aufgabe des Raums.</translation>
    </message>
    <message>
        <source>Room types</source>
        <translation>Raumtypen</translation>
    </message>
    <message>
        <source>Click a room, or drag across several.</source>
        <translation>Einen Raum anklicken oder über mehrere ziehen.</translation>
    </message>
    <message>
        <source>Chests</source>
        <translation>Truhen</translation>
    </message>
    <message>
        <source>Click a wall. The chest is won by solving the room&apos;s challenge.</source>
        <translation>Eine Wand anklicken. Die Truhe gewinnt, wer die Aufgabe des Raums löst.</translation>
    </message>
    <message>
        <source>Empty chest</source>
        <translation>Leere Truhe</translation>
    </message>
    <message>
        <source>Click a wall.</source>
        <translation>Eine Wand anklicken.</translation>
    </message>
    <message>
        <source>No chest</source>
        <translation>Keine Truhe</translation>
    </message>
    <message>
        <source>Removes the chest of a wall.</source>
        <translation>Entfernt die Truhe einer Wand.</translation>
    </message>
    <message>
        <source>Decorations</source>
        <translation>Dekorationen</translation>
    </message>
    <message>
        <source>Click a wall. Each can have two.</source>
        <translation>Eine Wand anklicken. Jede kann zwei haben.</translation>
    </message>
    <message>
        <source>No decoration</source>
        <translation>Keine Dekoration</translation>
    </message>
    <message>
        <source>Clears a wall.</source>
        <translation>Räumt eine Wand leer.</translation>
    </message>
    <message>
        <source>Door types</source>
        <translation>Türtypen</translation>
    </message>
    <message>
        <source>How the passage of a wall looks and sounds.</source>
        <translation>Wie der Durchgang einer Wand aussieht und klingt.</translation>
    </message>
    <message>
        <source>Entering it ends the maze. The exit moves to the room that you click.</source>
        <translation>Wer ihn betritt, beendet das Labyrinth. Der Ausgang wandert in den angeklickten Raum.</translation>
    </message>
    <message>
        <source>Another exit</source>
        <translation>Weiterer Ausgang</translation>
    </message>
    <message>
        <source>A second way out. Click an exit to make it an ordinary room.</source>
        <translation>Ein zweiter Weg hinaus. Ein Klick auf einen Ausgang macht ihn zum gewöhnlichen Raum.</translation>
    </message>
</context>
<context>
    <name>editor::challenge::NewMazeDialog</name>
    <message>
        <source>New Maze from Questions</source>
        <translation>Neues Labyrinth aus Fragen</translation>
    </message>
    <message>
        <source>Copy the rows of your spreadsheet (question, answer, and points if you like) and paste them here. A sum such as “What is [2-9] × [2-9]?” needs no answer, and gets new numbers in every game.</source>
        <translation>Kopieren Sie die Zeilen Ihrer Tabelle (Frage, Antwort, nach Wunsch Punkte) und fügen Sie sie hier ein. Eine Rechenaufgabe wie „Was ist [2-9] × [2-9]?“ braucht keine Antwort und bekommt in jedem Spiel neue Zahlen.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>Das Labyrinth</translation>
    </message>
    <message>
        <source>Side branches with keys and locked doors</source>
        <translation>Seitengänge mit Schlüsseln und verschlossenen Türen</translation>
    </message>
    <message>
        <source>Another Layout</source>
        <translation>Anderer Grundriss</translation>
    </message>
    <message>
        <source>The maze will appear here.</source>
        <translation>Hier erscheint das Labyrinth.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>What you have entered here will be lost.</source>
        <translation>Was Sie hier eingegeben haben, geht verloren.</translation>
    </message>
</context>
<context>
    <name>editor::challenge::Pages</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>* With the numbers of the question sheet. On the computer, each game has others.</source>
        <translation>* Mit den Zahlen des Fragenblatts. Am Computer hat jedes Spiel andere.</translation>
    </message>
    <message>
        <source>The way out</source>
        <translation>Der Weg hinaus</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>%1 (take: %2)</source>
        <translation>%1 (mitnehmen: %2)</translation>
    </message>
    <message>
        <source>From room 1: %1.</source>
        <translation>Von Raum 1: %1.</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Rechenaufgabe</translation>
    </message>
    <message>
        <source>Door: answer to open it</source>
        <translation>Tür: Die Antwort öffnet sie</translation>
    </message>
    <message>
        <source>Locked: find the key</source>
        <translation>Schloss: Finde den Schlüssel</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Kein Rückweg</translation>
    </message>
</context>
<context>
    <name>editor::challenge::PrintDialog</name>
    <message>
        <source>Print or Export as PDF</source>
        <translation>Drucken oder als PDF exportieren</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF file was not written.</source>
        <translation>Die PDF-Datei wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>&amp;Map, without secrets or hidden passages</source>
        <translation>&amp;Karte, ohne Geheimnisse und versteckte Durchgänge</translation>
    </message>
    <message>
        <source>&amp;Question sheet</source>
        <translation>&amp;Fragenblatt</translation>
    </message>
    <message>
        <source>&amp;Answer key with the way out, on its own pages</source>
        <translation>&amp;Lösungsblatt mit dem Weg hinaus, auf eigenen Seiten</translation>
    </message>
    <message>
        <source>Searching for the way out…</source>
        <translation>Der Weg hinaus wird gesucht…</translation>
    </message>
</context>
<context>
    <name>editor::challenge::PupilView</name>
    <message>
        <source>Finish Now</source>
        <translation>Jetzt aufhören</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Enter the Maze</source>
        <translation>Ins Labyrinth</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>Ergebnis speichern…</translation>
    </message>
    <message>
        <source>Stop here, and show how far you have come?</source>
        <translation>Hier aufhören und zeigen, wie weit du gekommen bist?</translation>
    </message>
    <message>
        <source>Well done, %1! You have found the way out.</source>
        <translation>Gut gemacht, %1! Du hast den Ausgang gefunden.</translation>
    </message>
    <message>
        <source>This is how far you came, %1.</source>
        <translation>So weit bist du gekommen, %1.</translation>
    </message>
    <message>
        <source>Points: %1   ·   Time: %2 min %3 s</source>
        <translation>Punkte: %1   ·   Zeit: %2 min %3 s</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Ergebnis speichern</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Ergebnis von %1</translation>
    </message>
</context>
<context>
    <name>editor::challenge::QuestionModel</name>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Aufgabensteller</translation>
    </message>
    <message>
        <source>Put | between answers that are all right. A sum needs none, unless it is told as a story: then write its formula, such as NUM1 + NUM2.</source>
        <translation>Mehrere richtige Antworten werden mit | getrennt. Eine Rechenaufgabe braucht keine, außer als Textaufgabe: Dann steht hier ihre Formel, etwa NUM1 + NUM2.</translation>
    </message>
    <message>
        <source>Type a question, or paste rows from a spreadsheet</source>
        <translation>Frage eintippen oder Zeilen aus einer Tabelle einfügen</translation>
    </message>
    <message>
        <source>(worked out)</source>
        <translation>(wird berechnet)</translation>
    </message>
    <message>
        <source>(no answer yet)</source>
        <translation>(noch keine)</translation>
    </message>
    <message>
        <source>Edit Question</source>
        <translation>Frage bearbeiten</translation>
    </message>
    <message>
        <source>Add Question</source>
        <translation>Frage hinzufügen</translation>
    </message>
</context>
<context>
    <name>editor::challenge::QuestionTable</name>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Paste Rows</source>
        <translation>Zeilen einfügen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Questions: %1</source>
        <translation>Fragen: %1</translation>
    </message>
    <message>
        <source>Copy some rows in your spreadsheet first.</source>
        <translation>Zuerst in der Tabellenkalkulation einige Zeilen kopieren.</translation>
    </message>
    <message>
        <source>Paste Questions</source>
        <translation>Fragen einfügen</translation>
    </message>
    <message>
        <source>Nothing was pasted. Row %1: %2</source>
        <translation>Nichts wurde eingefügt. Zeile %1: %2</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <translation>Nichts wurde eingefügt: %1</translation>
    </message>
    <message>
        <source>Remove Questions</source>
        <translation>Fragen entfernen</translation>
    </message>
    <message>
        <source>Import Questions</source>
        <translation>Fragen importieren</translation>
    </message>
    <message>
        <source>No question was imported.</source>
        <translation>Keine Frage wurde importiert.</translation>
    </message>
    <message>
        <source>Export Questions</source>
        <translation>Fragen exportieren</translation>
    </message>
</context>
<context>
    <name>editor::challenge::RoomMenu</name>
    <message>
        <source>Remove the Question</source>
        <translation>Frage entfernen</translation>
    </message>
    <message>
        <source>Add a Word Challenge</source>
        <translation>Wortaufgabe hinzufügen</translation>
    </message>
    <message>
        <source>Add a Number Challenge</source>
        <translation>Rechenaufgabe hinzufügen</translation>
    </message>
    <message>
        <source>Add a Secret</source>
        <translation>Geheimnis hinzufügen</translation>
    </message>
    <message>
        <source>Make It the Entrance</source>
        <translation>Zum Eingang machen</translation>
    </message>
    <message>
        <source>Make It the Exit</source>
        <translation>Zum Ausgang machen</translation>
    </message>
</context>
<context>
    <name>editor::challenge::RoomScene</name>
    <message>
        <source>The room</source>
        <translation>Der Raum</translation>
    </message>
</context>
<context>
    <name>editor::challenge::TableFiles</name>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>Die Tabelle wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>editor::challenge::Ui</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>D&amp;uplicate Rooms</source>
        <translation>Räume d&amp;uplizieren</translation>
    </message>
    <message>
        <source>&amp;Arrange Rooms by Their Passages</source>
        <translation>&amp;Räume nach Durchgängen anordnen</translation>
    </message>
    <message>
        <source>Choose the &amp;Data Folder…</source>
        <translation>Data-&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>New from &amp;Existing Maze…</source>
        <translation>Neu aus v&amp;orhandenem Labyrinth…</translation>
    </message>
    <message>
        <source>&amp;Transfer onto a Template…</source>
        <translation>Auf &amp;Vorlage übertragen…</translation>
    </message>
    <message>
        <source>Challenge Maze art</source>
        <translation>Challenge-Maze-Grafik</translation>
    </message>
    <message>
        <source>The Data folder, for mazes opened from now on</source>
        <translation>Der Data-Ordner, für ab jetzt geöffnete Labyrinthe</translation>
    </message>
    <message>
        <source>Drag out of a wall</source>
        <translation>Aus einer Wand herausziehen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Add a room by itself</source>
        <translation>Einzelnen Raum hinzufügen</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>In play: go ahead, right, back or left</source>
        <translation>Im Testspiel: vorwärts, nach rechts, zurück oder nach links gehen</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>In play: open the room&apos;s web page</source>
        <translation>Im Testspiel: Webseite des Raums öffnen</translation>
    </message>
    <message>
        <source>Find the Data Folder Beside Challenge Maze.exe</source>
        <translation>Data-Ordner neben Challenge Maze.exe suchen</translation>
    </message>
    <message>
        <source>That is not a Data folder.</source>
        <translation>Das ist kein Data-Ordner.</translation>
    </message>
    <message>
        <source>%1 holds no folder such as Rooms or Challengers.</source>
        <translation>%1 enthält keinen Ordner wie Rooms oder Challengers.</translation>
    </message>
    <message>
        <source>The maze could not be opened.</source>
        <translation>Das Labyrinth konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Choose the Maze to Copy</source>
        <translation>Zu kopierendes Labyrinth wählen</translation>
    </message>
    <message>
        <source>Choose a Maze of the Real Program as the Template</source>
        <translation>Labyrinth des Originalprogramms als Vorlage wählen</translation>
    </message>
    <message>
        <source>The maze was not transferred.</source>
        <translation>Das Labyrinth wurde nicht übertragen.</translation>
    </message>
    <message>
        <source>Every value found its line.</source>
        <translation>Für jeden Wert fand sich eine Zeile.</translation>
    </message>
    <message>
        <source>These found no line:</source>
        <translation>Hierfür fand sich keine Zeile:</translation>
    </message>
    <message>
        <source>We only assume how answers, formulas, cutscenes, passages to add and a secret&apos;s challenges are written, so yours may still be wrong for the real program.</source>
        <translation>Die Schreibweise von Antworten, Formeln, Zwischensequenzen, neuen Durchgängen und den Aufgaben eines Geheimnisses ist nur vermutet. Für das Originalprogramm können diese Einträge also noch falsch sein.</translation>
    </message>
    <message>
        <source>The template has none to compare with.</source>
        <translation>Die Vorlage enthält keine zum Vergleich.</translation>
    </message>
    <message>
        <source>Compare them with the template&apos;s own:</source>
        <translation>Zum Vergleich die Einträge der Vorlage:</translation>
    </message>
    <message>
        <source>Transfer onto a Template</source>
        <translation>Auf Vorlage übertragen</translation>
    </message>
    <message>
        <source>The result opens as a new maze. Neither of the two is changed.</source>
        <translation>Das Ergebnis öffnet sich als neues Labyrinth. Die beiden anderen bleiben unverändert.</translation>
    </message>
    <message>
        <source>A maze made from nothing plays here, but expect it not to run in the real program until you transfer it onto one of that program&apos;s own mazes. None of this has been tried there.</source>
        <translation>Ein ganz neues Labyrinth lässt sich hier spielen, läuft im echten Programm aber vermutlich erst, wenn es auf eines von dessen eigenen Labyrinthen übertragen wurde. Nichts davon wurde dort ausprobiert.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>New Maze from Quest&amp;ions…</source>
        <translation>Neues Labyrinth aus Fra&amp;gen…</translation>
    </message>
    <message>
        <source>&amp;Print or Export as PDF…</source>
        <translation>Drucken oder als &amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>Make a row of rooms, or join two</source>
        <translation>Eine Reihe Räume anlegen oder zwei verbinden</translation>
    </message>
    <message>
        <source>New Maze…</source>
        <translation>Neues Labyrinth…</translation>
    </message>
</context>
<context>
    <name>editor::challenge::WalkView</name>
    <message>
        <source>Map of the maze</source>
        <translation>Karte des Labyrinths</translation>
    </message>
    <message>
        <source>Chalkboard</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Type your answer and press Enter</source>
        <translation>Antwort eintippen und Eingabe drücken</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Reveal the Answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Challenge factor</source>
        <translation>Aufgabenfaktor</translation>
    </message>
    <message>
        <source>Challenge factor: </source>
        <translation>Aufgabenfaktor: </translation>
    </message>
    <message>
        <source>Multiplies the numbers that the maker has marked. Changing it starts the maze again.</source>
        <translation>Multipliziert die vom Autor markierten Zahlen. Eine Änderung startet das Labyrinth neu.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>No secrets yet</source>
        <translation>Noch keine Geheimnisse</translation>
    </message>
    <message>
        <source>Secrets: %1</source>
        <translation>Geheimnisse: %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Not a web address: %1</source>
        <translation>Keine Webadresse: %1</translation>
    </message>
    <message>
        <source>You have found the way out!</source>
        <translation>Der Ausgang ist gefunden!</translation>
    </message>
    <message>
        <source>Points: %1. Secrets: %2 of %3.</source>
        <translation>Punkte: %1. Geheimnisse: %2 von %3.</translation>
    </message>
    <message>
        <source>R starts again, and Esc goes back to editing.</source>
        <translation>R startet neu, Esc führt zurück zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Walk with the arrow keys, or click a door.</source>
        <translation>Mit den Pfeiltasten gehen oder eine Tür anklicken.</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::Commander</name>
    <message>
        <source>Click a grunt first.</source>
        <translation>Zuerst einen Grunt anklicken.</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::CopyQuestion</name>
    <message>
        <source>Further errors: %1</source>
        <translation>Weitere Fehler: %1</translation>
    </message>
    <message>
        <source>Copy a Map with Errors</source>
        <translation>Karte mit Fehlern kopieren</translation>
    </message>
    <message>
        <source>These errors would stop the game or spoil the map:

%1

Copy it anyway?</source>
        <translation>Diese Fehler würden das Spiel anhalten oder die Karte verderben:

%1

Trotzdem kopieren?</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::EventLog</name>
    <message>
        <source>Event log</source>
        <translation>Ereignisprotokoll</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::GruntList</name>
    <message>
        <source>Grunts</source>
        <translation>Grunts</translation>
    </message>
    <message>
        <source>Grunt %1  ♥ %2</source>
        <translation>Grunt %1  ♥ %2</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::InstalledGame</name>
    <message>
        <source>Gruntz art</source>
        <translation>Gruntz-Grafik</translation>
    </message>
    <message>
        <source>Your GRUNTZ.REZ</source>
        <translation>Die eigene GRUNTZ.REZ</translation>
    </message>
    <message>
        <source>Gruntz folder</source>
        <translation>Gruntz-Ordner</translation>
    </message>
    <message>
        <source>The folder of GRUNTZ.EXE</source>
        <translation>Der Ordner von GRUNTZ.EXE</translation>
    </message>
    <message>
        <source>The game&apos;s art cannot be shown: %1</source>
        <translation>Die Grafik des Spiels lässt sich nicht anzeigen: %1</translation>
    </message>
    <message>
        <source>Find Your GRUNTZ.REZ</source>
        <translation>GRUNTZ.REZ suchen</translation>
    </message>
    <message>
        <source>REZ archives (*.rez *.REZ);;All files (*)</source>
        <translation>REZ-Archive (*.rez *.REZ);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The game&apos;s art could not be read.</source>
        <translation>Die Grafik des Spiels konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Find the Folder of GRUNTZ.EXE</source>
        <translation>Ordner von GRUNTZ.EXE suchen</translation>
    </message>
    <message>
        <source>The map was not copied.</source>
        <translation>Die Karte wurde nicht kopiert.</translation>
    </message>
    <message>
        <source>%1 holds no GRUNTZ.EXE, GRUNTZ.REZ or Custom folder.</source>
        <translation>%1 enthält weder GRUNTZ.EXE noch GRUNTZ.REZ noch einen Custom-Ordner.</translation>
    </message>
    <message>
        <source>Copied to %1. In the game, Ctrl+Alt+R loads it again.</source>
        <translation>Nach %1 kopiert. Im Spiel lädt Strg+Alt+R die Karte neu.</translation>
    </message>
    <message>
        <source>Where Is Gruntz?</source>
        <translation>Wo ist Gruntz?</translation>
    </message>
    <message>
        <source>Gruntz was found on this computer. Which folder should get the map?</source>
        <translation>Gruntz wurde auf diesem Computer gefunden. In welchen Ordner soll die Karte?</translation>
    </message>
    <message>
        <source>&amp;Another Folder…</source>
        <translation>&amp;Anderer Ordner…</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::MapArt</name>
    <message>
        <source>Scenery and sound</source>
        <translation>Kulisse und Klang</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verknüpfungen</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::MapCanvas</name>
    <message>
        <source>(walkable in this map)</source>
        <translation>(in dieser Karte begehbar)</translation>
    </message>
    <message>
        <source>(not walkable in this map)</source>
        <translation>(in dieser Karte nicht begehbar)</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>Objekte verschieben</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Centre on Tiles</source>
        <translation>Auf Kacheln zentrieren</translation>
    </message>
    <message>
        <source>Objects whose ID or tile coordinates were brought up to date: %1</source>
        <translation>Objekte, deren ID oder Kachelkoordinaten aktualisiert wurden: %1</translation>
    </message>
    <message>
        <source>The IDs and tile coordinates were all up to date.</source>
        <translation>Alle IDs und Kachelkoordinaten waren aktuell.</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>Objekte löschen</translation>
    </message>
    <message>
        <source>The triggers that only this drove have gone too. To move a switch with its links, drag it.</source>
        <translation>Die nur hiervon gesteuerten Auslöser wurden mit entfernt. Um einen Schalter samt Verknüpfungen zu verschieben, ihn ziehen.</translation>
    </message>
    <message>
        <source>Delete Tiles</source>
        <translation>Kacheln löschen</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>„%1“ platzieren</translation>
    </message>
    <message>
        <source>This has replaced: %1. Ctrl+Z brings it back.</source>
        <translation>Ersetzt wurde: %1. Strg+Z macht das rückgängig.</translation>
    </message>
    <message>
        <source>Click the teleporter&apos;s destination.</source>
        <translation>Das Ziel des Teleporters anklicken.</translation>
    </message>
    <message>
        <source>Now click what it should lead to. A second click removes a link, and Esc lets go.</source>
        <translation>Jetzt das Ziel anklicken. Ein zweiter Klick entfernt eine Verknüpfung, Esc beendet.</translation>
    </message>
    <message>
        <source>Start a link on a switch, a teleporter, or a hazard that follows a path.</source>
        <translation>Eine Verknüpfung beginnt an einem Schalter, einem Teleporter oder einer Gefahr, die einem Pfad folgt.</translation>
    </message>
    <message>
        <source>&amp;Properties…</source>
        <translation>&amp;Eigenschaften…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>„%1“ auswählen</translation>
    </message>
    <message>
        <source>Drag Handle</source>
        <translation>Griff ziehen</translation>
    </message>
    <message>
        <source>Click where the secret teleporter opens.</source>
        <translation>Anklicken, wo sich der geheime Teleporter öffnet.</translation>
    </message>
    <message>
        <source>Click where the teleporter back opens.</source>
        <translation>Anklicken, wo sich der Teleporter zurück öffnet.</translation>
    </message>
    <message>
        <source>Click what this switch should move, or press Esc to link it later.</source>
        <translation>Anklicken, was dieser Schalter bewegen soll, oder mit Esc später verknüpfen.</translation>
    </message>
    <message>
        <source>Select Pu&amp;zzle</source>
        <translation>&amp;Ganzes Rätsel auswählen</translation>
    </message>
    <message>
        <source>&amp;Give to Team</source>
        <translation>Einem Tea&amp;m geben</translation>
    </message>
    <message>
        <source>Turn Objects</source>
        <translation>Objekte drehen</translation>
    </message>
    <message>
        <source>Give to Team</source>
        <translation>Einem Team geben</translation>
    </message>
    <message>
        <source>Link Targets</source>
        <translation>Ziele verknüpfen</translation>
    </message>
    <message>
        <source>Drag along targets that have times: those of a timer or secret switch, or automatic bridges.</source>
        <translation>An Zielen mit Zeiten entlangziehen: denen eines Zeit- oder Geheimschalters oder automatischen Brücken.</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>Staffeln</translation>
    </message>
    <message>
        <source>Refresh IDs</source>
        <translation>IDs auffrischen</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::MegaphoneTable</name>
    <message>
        <source>No megaphones yet. Whichever one a grunt picks up, the items arrive in the order of this table.</source>
        <translation>Noch keine Megafone. Egal, welches ein Grunt aufhebt: Die Gegenstände kommen in der Reihenfolge dieser Tabelle.</translation>
    </message>
    <message>
        <source>Megaphones</source>
        <translation>Megafone</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>A new megaphone before the selected one, or else at the end</source>
        <translation>Ein neues Megafon vor dem ausgewählten, sonst am Ende</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The rest are renumbered</source>
        <translation>Die übrigen werden neu nummeriert</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Rows can also be dragged</source>
        <translation>Zeilen lassen sich auch ziehen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Megaphones (%1)</source>
        <translation>Megafone (%1)</translation>
    </message>
    <message>
        <source>Nothing: this blocks all later calls</source>
        <translation>Nichts: blockiert alle späteren Rufe</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>versteckt</translation>
    </message>
    <message>
        <source>Reorder Megaphones</source>
        <translation>Megafone umordnen</translation>
    </message>
    <message>
        <source>Click where megaphone %1 should lie.</source>
        <translation>Klicken, wo Megafon %1 liegen soll.</translation>
    </message>
    <message>
        <source>Insert Megaphone</source>
        <translation>Megafon einfügen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Folge</translation>
    </message>
    <message>
        <source>Item called</source>
        <translation>Ruft Gegenstand</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::MendDialog</name>
    <message>
        <source>Mend Edges</source>
        <translation>Ränder ausbessern</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Show the map as it is &amp;now</source>
        <translation>Die Karte zeigen, wie sie &amp;jetzt ist</translation>
    </message>
    <message>
        <source>&amp;Mend</source>
        <translation>&amp;Ausbessern</translation>
    </message>
    <message>
        <source>Tiles that will change: %1.</source>
        <translation>Kacheln, die sich ändern: %1.</translation>
    </message>
    <message>
        <source>Of those, grunts can no longer walk on %1, which are outlined. Check that your paths stay open.</source>
        <translation>%1 davon können Gruntz nicht mehr betreten; sie sind umrandet. Bleiben alle Wege offen?</translation>
    </message>
    <message>
        <source>Seams that will be left: %1. Tiles that are wired or have something on them are never changed.</source>
        <translation>Nähte, die bleiben: %1. Kacheln, die verknüpft sind oder auf denen etwas steht, werden nie geändert.</translation>
    </message>
    <message>
        <source>All edges meet.</source>
        <translation>Alle Ränder passen zusammen.</translation>
    </message>
    <message>
        <source>The seams that are left have to be mended by hand: %1.</source>
        <translation>Nähte, die sich nur von Hand ausbessern lassen: %1.</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::ObjectList</name>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>Search the map&apos;s objects</source>
        <translation>Objekte der Karte suchen</translation>
    </message>
    <message>
        <source>The map&apos;s objects</source>
        <translation>Objekte der Karte</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::ObjectPalette</name>
    <message>
        <source>Search objects</source>
        <translation>Objekte suchen</translation>
    </message>
    <message>
        <source>Scenery, which never blocks.</source>
        <translation>Kulisse, die nie den Weg versperrt.</translation>
    </message>
    <message>
        <source>This area&apos;s pictures</source>
        <translation>Bilder dieses Gebiets</translation>
    </message>
    <message>
        <source>Pasted objects</source>
        <translation>Eingefügte Objekte</translation>
    </message>
    <message>
        <source>Click to place it. X and Y flip it, Z turns it, Esc drops it.</source>
        <translation>Zum Platzieren klicken. X und Y spiegeln, Z dreht, Esc verwirft.</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::ReplaceObjectsDialog</name>
    <message>
        <source>Find and Replace Objects</source>
        <translation>Objekte suchen und ersetzen</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>Alle aus&amp;wählen</translation>
    </message>
    <message>
        <source>Replace &amp;All</source>
        <translation>&amp;Alle ersetzen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Replace with</source>
        <translation>&amp;Ersetzen durch</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Replace Objects</source>
        <translation>Objekte ersetzen</translation>
    </message>
    <message>
        <source>Only in the s&amp;election</source>
        <translation>&amp;Nur in der Auswahl</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::RunBoard</name>
    <message>
        <source>Play-test</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>%1 would refuse: %2</source>
        <translation>%1 würde sich weigern: %2</translation>
    </message>
    <message>
        <source>%1, %2   %3</source>
        <translation>%1, %2   %3</translation>
    </message>
    <message>
        <source>Click the grunt who gets this: %1</source>
        <translation>Den Grunt anklicken, der dies bekommt: %1</translation>
    </message>
    <message>
        <source>Click where to use the tool.</source>
        <translation>Klicken, wo das Werkzeug benutzt werden soll.</translation>
    </message>
    <message>
        <source>Click or drag to select grunts. Right-click to walk.</source>
        <translation>Klicken oder Ziehen wählt Grunts aus. Rechtsklick lässt sie gehen.</translation>
    </message>
    <message>
        <source>Click to use the tool here.</source>
        <translation>Klicken, um das Werkzeug hier zu benutzen.</translation>
    </message>
    <message>
        <source>Right-click to walk here.</source>
        <translation>Rechtsklick, um hierher zu gehen.</translation>
    </message>
    <message>
        <source>%1 As in the game, the route does not avoid the tiles marked with a cross.</source>
        <translation>%1 Wie im Spiel weicht der Weg den angekreuzten Kacheln nicht aus.</translation>
    </message>
    <message>
        <source>%1 (%2, %3, health %4)   %5</source>
        <translation>%1 (%2, %3, Gesundheit %4)   %5</translation>
    </message>
    <message>
        <source>Right-click to attack.</source>
        <translation>Rechtsklick greift an.</translation>
    </message>
    <message>
        <source>Click one of your creation pads.</source>
        <translation>Auf eine eigene Startplatte klicken.</translation>
    </message>
    <message>
        <source>Click a grunt to give him the toy, a tile to put it down, or its carrier to read a scroll.</source>
        <translation>Ein Klick auf einen Grunt gibt ihm das Spielzeug, auf eine Kachel legt es ab, auf den Träger liest eine Schriftrolle.</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::RunView</name>
    <message>
        <source>Click or drag to select grunts. Right-click to walk.</source>
        <translation>Klicken oder Ziehen wählt Grunts aus. Rechtsklick lässt sie gehen.</translation>
    </message>
    <message>
        <source>Time %1, grunts lost: %2</source>
        <translation>Zeit %1, verlorene Grunts: %2</translation>
    </message>
    <message>
        <source>Map won!</source>
        <translation>Karte gewonnen!</translation>
    </message>
    <message>
        <source>Map lost</source>
        <translation>Karte verloren</translation>
    </message>
    <message>
        <source>R plays again. Esc goes back to editing.</source>
        <translation>R startet neu. Esc führt zurück zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Orders can still be given. Space goes on.</source>
        <translation>Befehle sind weiterhin möglich. Weiter mit der Leertaste.</translation>
    </message>
    <message>
        <source>R plays again.</source>
        <translation>R spielt noch einmal.</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::SidePanel</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>Spielzeuge</translation>
    </message>
    <message>
        <source>Powerups</source>
        <translation>Power‑ups</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Münzen</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Play as</source>
        <translation>Spielen als</translation>
    </message>
    <message>
        <source>Start with tool</source>
        <translation>Startwerkzeug</translation>
    </message>
    <message>
        <source>Bare hands</source>
        <translation>Bloße Hände</translation>
    </message>
    <message>
        <source>Start with toy</source>
        <translation>Startspielzeug</translation>
    </message>
    <message>
        <source>No toy</source>
        <translation>Kein Spielzeug</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Tool (T)</source>
        <translation>Werkzeug (T)</translation>
    </message>
    <message>
        <source>Click this, then where to use it.</source>
        <translation>Erst hier klicken, dann auf den Einsatzort.</translation>
    </message>
    <message>
        <source>Toy (Y)</source>
        <translation>Spielzeug (Y)</translation>
    </message>
    <message>
        <source>Click this, then a grunt or a tile.</source>
        <translation>Erst hier klicken, dann auf einen Grunt oder eine Kachel.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>Regal</translation>
    </message>
    <message>
        <source>The next megaphone calls this.</source>
        <translation>Das ruft das nächste Megafon.</translation>
    </message>
    <message>
        <source>Click this, then the grunt who gets it.</source>
        <translation>Erst hier klicken, dann auf den Grunt, der es bekommt.</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Restzeit: %1</translation>
    </message>
    <message>
        <source>%1 curses the other players for %2</source>
        <translation>Fluch „%1“ trifft die anderen Spieler noch %2</translation>
    </message>
    <message>
        <source>No grunt is selected.</source>
        <translation>Kein Grunt ausgewählt.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Health %1</source>
        <translation>Gesundheit %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Recharging</source>
        <translation>Lädt auf</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Delivering: %1</source>
        <translation>Liefert: %1</translation>
    </message>
    <message>
        <source>Next: a random item</source>
        <translation>Als Nächstes: Zufallsgegenstand</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Jammed</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Enemies asleep</source>
        <translation>Gegner schlafen</translation>
    </message>
    <message>
        <source>Grunts invulnerable</source>
        <translation>Grunts unverwundbar</translation>
    </message>
    <message>
        <source>A help for testing. Changing it starts the play-test again.</source>
        <translation>Eine Hilfe zum Testen. Eine Änderung startet das Testspiel neu.</translation>
    </message>
    <message>
        <source>Oven</source>
        <translation>Ofen</translation>
    </message>
    <message>
        <source>A full well bakes a grunt. Click him, then one of your creation pads.</source>
        <translation>Ein voller Brunnen backt einen Grunt. Erst auf ihn klicken, dann auf eine eigene Startplatte.</translation>
    </message>
    <message>
        <source>Well %1 %</source>
        <translation>Brunnen %1 %</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Easy mode</source>
        <translation>Leichter Modus</translation>
    </message>
    <message>
        <source>As the player can choose in the game. Changing it starts the play-test again.</source>
        <translation>Wie ihn der Spieler im Spiel wählen kann. Eine Änderung startet das Testspiel neu.</translation>
    </message>
    <message>
        <source>Grunts here</source>
        <translation>Grunts hier</translation>
    </message>
    <message>
        <source>Who gives this team&apos;s orders. Changing it starts the match again.</source>
        <translation>Wer diesem Team die Befehle gibt. Eine Änderung startet die Partie neu.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>Computer, leicht</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>Computer, normal</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>Computer, schwer</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::Ui</name>
    <message>
        <source>On the Map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>D&amp;uplicate Objects</source>
        <translation>Objekte &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Object Properties…</source>
        <translation>&amp;Objekteigenschaften…</translation>
    </message>
    <message>
        <source>Centre Objects on Their T&amp;iles</source>
        <translation>Objekte auf ihren Kacheln &amp;zentrieren</translation>
    </message>
    <message>
        <source>Copy to the Game&apos;s C&amp;ustom Folder</source>
        <translation>In den C&amp;ustom-Ordner des Spiels kopieren</translation>
    </message>
    <message>
        <source>Use the Game&apos;s &amp;Art…</source>
        <translation>Grafik des &amp;Spiels verwenden…</translation>
    </message>
    <message>
        <source>Use &amp;Mazewright&apos;s Art</source>
        <translation>Grafik von &amp;Mazewright verwenden</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>Doppelklick, Eingabe</translation>
    </message>
    <message>
        <source>Edit the selected objects</source>
        <translation>Ausgewählte Objekte bearbeiten</translation>
    </message>
    <message>
        <source>Arrows, Shift+arrows</source>
        <translation>Pfeiltasten, Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Nudge objects by a pixel, by a tile</source>
        <translation>Objekte um ein Pixel, um eine Kachel verschieben</translation>
    </message>
    <message>
        <source>Ctrl while dragging</source>
        <translation>Strg beim Ziehen</translation>
    </message>
    <message>
        <source>Move objects by pixels</source>
        <translation>Objekte pixelweise verschieben</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+Klick</translation>
    </message>
    <message>
        <source>Select the object underneath</source>
        <translation>Objekt darunter auswählen</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>T, Y</source>
        <translation>T, Y</translation>
    </message>
    <message>
        <source>In play: use the tool, use the toy</source>
        <translation>Im Testspiel: Werkzeug benutzen, Spielzeug benutzen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>In play: select the next grunt</source>
        <translation>Im Testspiel: nächsten Grunt auswählen</translation>
    </message>
    <message>
        <source>Arrows, Space</source>
        <translation>Pfeiltasten, Leertaste</translation>
    </message>
    <message>
        <source>In play: pan, pause</source>
        <translation>Im Testspiel: Ansicht verschieben, Pause</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>In play: walk there, or attack</source>
        <translation>Im Spiel: dorthin gehen oder angreifen</translation>
    </message>
    <message>
        <source>Mend &amp;Edges…</source>
        <translation>Rän&amp;der ausbessern…</translation>
    </message>
    <message>
        <source>Select Pu&amp;zzle</source>
        <translation>&amp;Ganzes Rätsel auswählen</translation>
    </message>
    <message>
        <source>&amp;Give to Team…</source>
        <translation>Einem Tea&amp;m geben…</translation>
    </message>
    <message>
        <source>Fin&amp;d and Replace Objects…</source>
        <translation>Ob&amp;jekte suchen und ersetzen…</translation>
    </message>
    <message>
        <source>Show All Lin&amp;ks</source>
        <translation>Alle &amp;Verknüpfungen zeigen</translation>
    </message>
    <message>
        <source>Show &amp;Notes</source>
        <translation>&amp;Notizen zeigen</translation>
    </message>
    <message>
        <source>White can be reached without tools. Pink needs gauntletz or a bomb, orange a shovel, blue a toob, and violet wingz or a spring.</source>
        <translation>Weiß ist ohne Werkzeug erreichbar. Rosa braucht Gauntletz oder eine Bombe, Orange eine Schaufel, Blau einen Toob und Violett Wingz oder eine Sprungfeder.</translation>
    </message>
    <message>
        <source>Refresh IDs (&amp;CalcCowID)</source>
        <translation>IDs auffrischen (&amp;CalcCowID)</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::WiringTable</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Select a switch or a target to see what it is wired to.</source>
        <translation>Einen Schalter oder ein Ziel auswählen, um die Verdrahtung zu sehen.</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Verdrahtung</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Stagger by</source>
        <translation>Staffeln um</translation>
    </message>
    <message>
        <source>Wiring (%1)</source>
        <translation>Verdrahtung (%1)</translation>
    </message>
    <message>
        <source>by itself</source>
        <translation>von selbst</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>Set Delay</source>
        <translation>Verzögerung setzen</translation>
    </message>
    <message>
        <source>Set Duration</source>
        <translation>Dauer setzen</translation>
    </message>
</context>
<context>
    <name>editor::gruntz::WiringTimeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag a bar or one of its ends. Drag along the scale to see the map at that moment.</source>
        <translation>Einen Balken oder eines seiner Enden ziehen. Ziehen auf der Skala zeigt die Karte in diesem Moment.</translation>
    </message>
    <message>
        <source>Drag Times</source>
        <translation>Zeiten ziehen</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::Dashboard</name>
    <message>
        <source>Lives, score and tools</source>
        <translation>Leben, Punkte und Werkzeuge</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Peas left</source>
        <translation>Übrige Erbsen</translation>
    </message>
    <message>
        <source>Rock targets left</source>
        <translation>Übrige Felsziele</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Vergiftet</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Umbrella open</source>
        <translation>Schirm offen</translation>
    </message>
    <message>
        <source>Drunk</source>
        <translation>Betrunken</translation>
    </message>
    <message>
        <source>Controls mirrored</source>
        <translation>Steuerung gespiegelt</translation>
    </message>
    <message>
        <source>Sped up</source>
        <translation>Beschleunigt</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::DifficultyCurve</name>
    <message>
        <source>Lives lost in a run, level by level</source>
        <translation>Verlorene Leben je Lauf, Level für Level</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::LevelSetPanel</name>
    <message>
        <source>Levels of the set</source>
        <translation>Level des Pakets</translation>
    </message>
    <message>
        <source>Add Level Files…</source>
        <translation>Leveldateien hinzufügen…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Edit the Category&apos;s Info…</source>
        <translation>Kategorie-Info bearbeiten…</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove from the List</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Undo in the Set</source>
        <translation>Im Paket rückgängig machen</translation>
    </message>
    <message>
        <source>Redo in the Set</source>
        <translation>Im Paket wiederholen</translation>
    </message>
    <message>
        <source>Check the Whole Set</source>
        <translation>Ganzes Paket prüfen</translation>
    </message>
    <message>
        <source>Play Through from Here</source>
        <translation>Ab hier durchspielen</translation>
    </message>
    <message>
        <source>The level set could not be opened.</source>
        <translation>Das Levelpaket konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The set was not changed.</source>
        <translation>Das Paket wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Missing or unreadable</source>
        <translation>Fehlt oder ist unlesbar</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>Level entfernen</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Move Category</source>
        <translation>Kategorie verschieben</translation>
    </message>
    <message>
        <source>Set Finished</source>
        <translation>Paket geschafft</translation>
    </message>
    <message>
        <source>Category Finished</source>
        <translation>Kategorie geschafft</translation>
    </message>
    <message>
        <source>You have finished %1.</source>
        <translation>„%1“ ist geschafft.</translation>
    </message>
    <message>
        <source>New Level in the Set…</source>
        <translation>Neues Level im Paket…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>How Hard Is the Set?</source>
        <translation>Wie schwer ist das Paket?</translation>
    </message>
    <message>
        <source>Play the Set in the Real Game</source>
        <translation>Paket im echten Spiel spielen</translation>
    </message>
    <message>
        <source>Export for the Game…</source>
        <translation>Für das Spiel exportieren…</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Level duplizieren</translation>
    </message>
    <message>
        <source>Unsaved Levels</source>
        <translation>Ungespeicherte Level</translation>
    </message>
    <message>
        <source>These levels have changes that are not saved: %1. Go on without those changes?</source>
        <translation>Diese Level haben ungespeicherte Änderungen: %1. Ohne diese Änderungen fortfahren?</translation>
    </message>
    <message>
        <source>The game would not start with this set.</source>
        <translation>Mit diesem Paket würde das Spiel nicht starten.</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::LevelTree</name>
    <message>
        <source>The set has no levels yet. The + above makes the first.</source>
        <translation>Das Paket hat noch keine Level. Das + oben legt das erste an.</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::RealGame</name>
    <message>
        <source>McMinos game</source>
        <translation>McMinos-Spiel</translation>
    </message>
    <message>
        <source>The .jar file of the desktop game</source>
        <translation>Die .jar-Datei des Desktop-Spiels</translation>
    </message>
    <message>
        <source>Find the Desktop Game</source>
        <translation>Desktop-Spiel suchen</translation>
    </message>
    <message>
        <source>The Desktop Game Has Moved: Find It Again</source>
        <translation>Das Desktop-Spiel wurde verschoben: bitte neu suchen</translation>
    </message>
    <message>
        <source>Java programs (*.jar);;All files (*)</source>
        <translation>Java-Programme (*.jar);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The game could not be started.</source>
        <translation>Das Spiel konnte nicht gestartet werden.</translation>
    </message>
    <message>
        <source>It needs Java, which was not found on this computer. Install Java, and start Mazewright again.</source>
        <translation>Es braucht Java, das auf diesem Computer nicht gefunden wurde. Installieren Sie Java und starten Sie Mazewright neu.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The game has ended with an error.</source>
        <translation>Das Spiel wurde mit einem Fehler beendet.</translation>
    </message>
    <message>
        <source>Is %1 the desktop game? Java ended with the code %2.</source>
        <translation>Ist %1 das Desktop-Spiel? Java endete mit dem Code %2.</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::RunBoard</name>
    <message>
        <source>Play-test</source>
        <translation>Testspiel</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::RunView</name>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Restart the Level, Losing a Life</source>
        <translation>Level &amp;neu starten (kostet ein Leben)</translation>
    </message>
    <message>
        <source>&amp;Leave</source>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>Press an arrow key to go on.</source>
        <translation>Weiter mit einer Pfeiltaste.</translation>
    </message>
    <message>
        <source>Level won!</source>
        <translation>Level gewonnen!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Score %1, after %L2 s</source>
        <translation>Punkte: %1, nach %L2 s</translation>
    </message>
    <message>
        <source>R plays again. Esc goes back to editing.</source>
        <translation>R startet neu. Esc führt zurück zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>Übrige Leben: %1</translation>
    </message>
    <message>
        <source>Which door?</source>
        <translation>Welche Tür?</translation>
    </message>
    <message>
        <source>Arrow keys choose a tool, and Space uses it.</source>
        <translation>Pfeiltasten wählen ein Werkzeug, die Leertaste benutzt es.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>R plays again.</source>
        <translation>R spielt noch einmal.</translation>
    </message>
    <message>
        <source>No win in the real game</source>
        <translation>Im echten Spiel kein Sieg</translation>
    </message>
    <message>
        <source>Arrow keys or clicks move, 1 to 7 use tools.</source>
        <translation>Pfeiltasten oder Klicks bewegen, 1 bis 7 benutzen Werkzeuge.</translation>
    </message>
    <message>
        <source>Arrow keys or clicks move, 1 to 7 use tools, Esc goes back to editing.</source>
        <translation>Pfeiltasten oder Klicks bewegen, 1 bis 7 benutzen Werkzeuge, Esc führt zurück zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Click it, or press the arrow key that points to it.</source>
        <translation>Anklicken oder die Pfeiltaste drücken, die zu ihr zeigt.</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::SetDialogs</name>
    <message>
        <source>New Level in the Set</source>
        <translation>Neues Level im Paket</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>McMinos levels (*.asx)</source>
        <translation>McMinos-Level (*.asx)</translation>
    </message>
    <message>
        <source>A level from elsewhere is copied into the category&apos;s folder.</source>
        <translation>Ein Level von anderswo wird in den Ordner der Kategorie kopiert.</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>Players lose their progress in a level that is renamed, and another set that shares its folder will miss it.</source>
        <translation>Spieler verlieren ihren Fortschritt in einem umbenannten Level, und einem anderen Paket mit demselben Ordner fehlt es dann.</translation>
    </message>
    <message>
        <source>Category Info</source>
        <translation>Kategorie-Info</translation>
    </message>
    <message>
        <source>Edit Info</source>
        <translation>Info bearbeiten</translation>
    </message>
    <message>
        <source>New Level Set</source>
        <translation>Neues Levelpaket</translation>
    </message>
    <message>
        <source>My levels</source>
        <translation>Meine Level</translation>
    </message>
    <message>
        <source>A folder for the set (*)</source>
        <translation>Ein Ordner für das Paket (*)</translation>
    </message>
    <message>
        <source>The set was not made.</source>
        <translation>Das Paket wurde nicht angelegt.</translation>
    </message>
    <message>
        <source>Export for the Game</source>
        <translation>Für das Spiel exportieren</translation>
    </message>
    <message>
        <source>The set was not exported.</source>
        <translation>Das Paket wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Choose Where the Folder “levels” Goes</source>
        <translation>Ort für den Ordner „levels“ wählen</translation>
    </message>
    <message>
        <source>That is the set itself. Choose another place for the copy.</source>
        <translation>Das ist das Paket selbst. Wählen Sie für die Kopie einen anderen Ort.</translation>
    </message>
    <message>
        <source>%1 is there already. Replace its list, and the files that have the same names?</source>
        <translation>%1 gibt es schon. Die Liste darin und gleichnamige Dateien ersetzen?</translation>
    </message>
    <message>
        <source>The set is now in %1. The desktop game plays it when it is started in the folder above that.</source>
        <translation>Das Paket liegt jetzt in %1. Das Desktop-Spiel spielt es, wenn es im Ordner darüber gestartet wird.</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::SetRating</name>
    <message>
        <source>How Hard Is the Set?</source>
        <translation>Wie schwer ist das Paket?</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Levels rated</source>
        <translation>Bewertete Level</translation>
    </message>
    <message>
        <source>A model player plays each level %1 times, as it is saved. He is good for comparing levels, and says little about any one person.</source>
        <translation>Ein Modellspieler spielt jedes Level %1-mal, so wie es gespeichert ist. Er taugt zum Vergleichen von Leveln und sagt wenig über einzelne Menschen.</translation>
    </message>
    <message>
        <source>The closing words of %1 are missing in German.</source>
        <translation>Das Schlusswort von %1 fehlt auf Deutsch.</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::SetReport</name>
    <message>
        <source>Levels checked</source>
        <translation>Geprüfte Level</translation>
    </message>
    <message>
        <source>Problems of the set</source>
        <translation>Probleme des Pakets</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Close the report</source>
        <translation>Bericht schließen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Levels: %1, errors: %2,
warnings: %3, notes: %4</source>
        <translation>Level: %1, Fehler: %2,
Warnungen: %3, Hinweise: %4</translation>
    </message>
</context>
<context>
    <name>editor::mcminos::Ui</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Fill Reachable Floor with &amp;Peas</source>
        <translation>Erreichbaren Boden mi&amp;t Erbsen füllen</translation>
    </message>
    <message>
        <source>Arrows, W A S D</source>
        <translation>Pfeiltasten, W A S D</translation>
    </message>
    <message>
        <source>Move; with Shift, hold a direction while paused</source>
        <translation>Bewegen; mit Umschalt in der Pause eine Richtung halten</translation>
    </message>
    <message>
        <source>1 to 7</source>
        <translation>1 bis 7</translation>
    </message>
    <message>
        <source>Chocolate, key, bomb, dynamite, mine, umbrella, medicine</source>
        <translation>Schokolade, Schlüssel, Bombe, Dynamit, Mine, Schirm, Medizin</translation>
    </message>
    <message>
        <source>Space, Enter, Q</source>
        <translation>Leertaste, Eingabe, Q</translation>
    </message>
    <message>
        <source>Pause and choose a tool; use the chosen one</source>
        <translation>Anhalten und Werkzeug wählen; das gewählte benutzen</translation>
    </message>
    <message>
        <source>T, M</source>
        <translation>T, M</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Spielmenü</translation>
    </message>
    <message>
        <source>+, -</source>
        <translation>+, -</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>&lt;, &gt;</source>
        <translation>&lt;, &gt;</translation>
    </message>
    <message>
        <source>Size of the toolbox</source>
        <translation>Größe des Werkzeugkastens</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9</translation>
    </message>
    <message>
        <source>Copy a screenshot</source>
        <translation>Bildschirmfoto kopieren</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>Hide or show the toolbox</source>
        <translation>Werkzeugkasten aus- oder einblenden</translation>
    </message>
    <message>
        <source>There is no bare floor that McMinos can reach.</source>
        <translation>McMinos kann keinen freien Boden erreichen.</translation>
    </message>
    <message>
        <source>Place McMinos first: peas go where he can walk.</source>
        <translation>Zuerst McMinos platzieren: Erbsen kommen dorthin, wo er gehen kann.</translation>
    </message>
    <message>
        <source>Fill with Peas</source>
        <translation>Mit Erbsen füllen</translation>
    </message>
    <message>
        <source>Green can be reached as it is. Yellow with a lock needs a key, and pink with a spark needs explosives.</source>
        <translation>Grün ist ohne Weiteres erreichbar. Gelb mit Schloss braucht einen Schlüssel, Pink mit Funken Sprengstoff.</translation>
    </message>
    <message>
        <source>New McMinos Level Se&amp;t…</source>
        <translation>Neues McMinos-Levelpa&amp;ket…</translation>
    </message>
    <message>
        <source>Play in the Real Ga&amp;me</source>
        <translation>Im echten Spie&amp;l spielen</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klick</translation>
    </message>
    <message>
        <source>Walk there, or push the rock beside him</source>
        <translation>Dorthin gehen oder den Fels neben ihm schieben</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Use a key on a door up to two cells away</source>
        <translation>Einen Schlüssel an einer bis zu zwei Felder entfernten Tür benutzen</translation>
    </message>
</context>
<context>
    <name>maze::Text</name>
    <message>
        <source>it is now a level of %1</source>
        <translation>es ist jetzt ein Level für %1</translation>
    </message>
    <message>
        <source>not a recovery file of version %1</source>
        <translation>keine Wiederherstellungsdatei der Version %1</translation>
    </message>
    <message>
        <source>the recovery file is damaged</source>
        <translation>die Wiederherstellungsdatei ist beschädigt</translation>
    </message>
    <message>
        <source>There is no free room beside the selection. Copy and paste it instead.</source>
        <translation>Neben der Auswahl ist kein Platz. Stattdessen kopieren und einfügen.</translation>
    </message>
    <message>
        <source>There is a megaphone there already.</source>
        <translation>Dort liegt schon ein Megafon.</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Without .asx.</source>
        <translation>Ohne .asx.</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Its folder&apos;s name. A new name makes a new category.</source>
        <translation>Der Name ihres Ordners. Ein neuer Name legt eine neue Kategorie an.</translation>
    </message>
    <message>
        <source>the image would have more than %1 million pixels; choose a smaller tile size</source>
        <translation>das Bild hätte mehr als %1 Millionen Pixel; bitte eine kleinere Kachelgröße wählen</translation>
    </message>
    <message>
        <source>it cannot be drawn: it has no valid size, or is too large at this tile size</source>
        <translation>es lässt sich nicht zeichnen: Es hat keine gültige Größe oder ist bei dieser Kachelgröße zu groß</translation>
    </message>
    <message>
        <source>the image would replace the level itself</source>
        <translation>das Bild würde das Level selbst ersetzen</translation>
    </message>
    <message>
        <source>Rebuild it as a clone</source>
        <translation>Als Klon neu aufbauen</translation>
    </message>
    <message>
        <source>Entries that were not found in the file: %1, the first being &quot;%2&quot;</source>
        <translation>In der Datei nicht gefundene Einträge: %1, als erster „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on line %2, but on line %3 in most rooms, and the program goes by line</source>
        <translation>„%1“ steht in Zeile %2, in den meisten Räumen aber in Zeile %3, und das Programm richtet sich nach der Zeile</translation>
    </message>
    <message>
        <source>Append them</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>The file does not end in two blank lines, which may make the program fail</source>
        <translation>Die Datei endet nicht mit zwei Leerzeilen, woran das Programm scheitern kann</translation>
    </message>
    <message>
        <source>Rename it to %1.txt</source>
        <translation>In %1.txt umbenennen</translation>
    </message>
    <message>
        <source>The program looks for files with %1 digits, so it will not find %2</source>
        <translation>Das Programm sucht Dateien mit %1 Ziffern und findet %2 daher nicht</translation>
    </message>
    <message>
        <source>Points, a challenge, a secret, a lock or a cutscene in the entrance make the program misbehave</source>
        <translation>Punkte, eine Aufgabe, ein Geheimnis, ein Schloss oder eine Zwischensequenz im Eingang bringen das Programm durcheinander</translation>
    </message>
    <message>
        <source>The maze ends on entering an exit, so its points, challenge, secret or cutscene never happen</source>
        <translation>Das Labyrinth endet beim Betreten eines Ausgangs; dessen Punkte, Aufgabe, Geheimnis oder Zwischensequenz kommen daher nie zum Zug</translation>
    </message>
    <message>
        <source>Clear them</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Pick a room</source>
        <translation>Raum wählen</translation>
    </message>
    <message>
        <source>The maze has no exit</source>
        <translation>Das Labyrinth hat keinen Ausgang</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named as an exit, but there is no such room</source>
        <translation>„%1“ ist als Ausgang genannt, aber diesen Raum gibt es nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has spaces at an end, which can cause faults</source>
        <translation>„%1“ hat Leerzeichen am Anfang oder Ende, was Fehler verursachen kann</translation>
    </message>
    <message>
        <source>Trim it</source>
        <translation>Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>The entries of %1 cannot be found, so it is shown as text and never rewritten</source>
        <translation>Die Einträge von %1 sind nicht zu finden; die Datei wird daher als Text gezeigt und nie neu geschrieben</translation>
    </message>
    <message>
        <source>The maze has no room %1, where play starts</source>
        <translation>Dem Labyrinth fehlt Raum %1, in dem das Spiel beginnt</translation>
    </message>
    <message>
        <source>Create it</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Create the room</source>
        <translation>Raum anlegen</translation>
    </message>
    <message>
        <source>Remove the passage</source>
        <translation>Durchgang entfernen</translation>
    </message>
    <message>
        <source>A passage to add names room %1, which does not exist</source>
        <translation>Ein neuer Durchgang nennt Raum %1, den es nicht gibt</translation>
    </message>
    <message>
        <source>The passages to add cannot be read, so what is said here about reaching rooms may be wrong</source>
        <translation>Die neuen Durchgänge sind nicht lesbar; die Angaben zur Erreichbarkeit von Räumen können daher falsch sein</translation>
    </message>
    <message>
        <source>%1 passage: it leads nowhere</source>
        <translation>Durchgang %1: Er führt nirgendwohin</translation>
    </message>
    <message>
        <source>%1 passage: there is no room &quot;%2&quot;</source>
        <translation>Durchgang %1: Es gibt keinen Raum „%2“</translation>
    </message>
    <message>
        <source>Add the way back</source>
        <translation>Rückweg hinzufügen</translation>
    </message>
    <message>
        <source>%1 passage: room %2 has no way back</source>
        <translation>Durchgang %1: Raum %2 hat keinen Rückweg</translation>
    </message>
    <message>
        <source>Secrets.txt has no secret &quot;%1&quot;</source>
        <translation>Secrets.txt enthält kein Geheimnis „%1“</translation>
    </message>
    <message>
        <source>Add the secret</source>
        <translation>Geheimnis hinzufügen</translation>
    </message>
    <message>
        <source>Another line of Secrets.txt is also &quot;%1&quot;, and the program finds a secret by searching for its name</source>
        <translation>Eine weitere Zeile von Secrets.txt lautet auch „%1“, und das Programm sucht Geheimnisse nach ihrem Namen</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>The secret &quot;%1&quot; can never be recovered: %2</source>
        <translation>Das Geheimnis „%1“ kann nie gefunden werden: %2</translation>
    </message>
    <message>
        <source>it is in no room</source>
        <translation>es liegt in keinem Raum</translation>
    </message>
    <message>
        <source>its room is an exit or cannot be reached</source>
        <translation>sein Raum ist ein Ausgang oder unerreichbar</translation>
    </message>
    <message>
        <source>it waits for room %1, which has no challenge that can be reached</source>
        <translation>es wartet auf Raum %1, der keine erreichbare Aufgabe hat</translation>
    </message>
    <message>
        <source>its list of challenges holds more than room numbers</source>
        <translation>seine Aufgabenliste enthält nicht nur Raumnummern</translation>
    </message>
    <message>
        <source>its room does not say that it is here</source>
        <translation>sein Raum gibt nicht an, dass es hier liegt</translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation>Hier ablegen</translation>
    </message>
    <message>
        <source>%1 passage: it is locked, but no secret unlocks this room</source>
        <translation>Durchgang %1: Er ist verriegelt, aber kein Geheimnis entriegelt diesen Raum</translation>
    </message>
    <message>
        <source>%1 passage: only a challenge opens it, and this room has none</source>
        <translation>Durchgang %1: Nur eine Aufgabe öffnet ihn, und dieser Raum hat keine</translation>
    </message>
    <message>
        <source>Make it open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No exit can be reached</source>
        <translation>Kein Ausgang ist erreichbar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds only spaces, which can cause faults</source>
        <translation>„%1“ enthält nur Leerzeichen, was Fehler verursachen kann</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;, so it counts as blank</source>
        <translation>„%1“ kann nicht „%2“ sein und gilt daher als leer</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The Data folder has no &quot;%1&quot; for %2</source>
        <translation>Der Data-Ordner enthält „%1“ nicht (für „%2“)</translation>
    </message>
    <message>
        <source>Pick a name</source>
        <translation>Namen wählen</translation>
    </message>
    <message>
        <source>Remove the commas</source>
        <translation>Kommas entfernen</translation>
    </message>
    <message>
        <source>Swap the ends</source>
        <translation>Grenzen tauschen</translation>
    </message>
    <message>
        <source>The formula is wrong: %1</source>
        <translation>Die Formel ist falsch: %1</translation>
    </message>
    <message>
        <source>The formula uses NUM%1, which has no range</source>
        <translation>Die Formel verwendet NUM%1, wofür der Zahlenbereich fehlt</translation>
    </message>
    <message>
        <source>The formula divides by NUM%1, which can be 0</source>
        <translation>Die Formel teilt durch NUM%1, was 0 sein kann</translation>
    </message>
    <message>
        <source>The challenge mentions NUM%1, which has no range</source>
        <translation>Die Aufgabe nennt NUM%1, wofür der Zahlenbereich fehlt</translation>
    </message>
    <message>
        <source>The challenge has no %1, which makes the program fail</source>
        <translation>Der Aufgabe fehlt der Eintrag „%1“, woran das Programm scheitert</translation>
    </message>
    <message>
        <source>Remove the challenge</source>
        <translation>Aufgabe entfernen</translation>
    </message>
    <message>
        <source>%1 chest: it has contents but no type, which makes the program fail</source>
        <translation>Truhe %1: Sie hat einen Inhalt, aber keinen Typ, woran das Programm scheitert</translation>
    </message>
    <message>
        <source>Pick a type</source>
        <translation>Typ wählen</translation>
    </message>
    <message>
        <source>%1 chest: it has no contents, so it does not appear</source>
        <translation>Truhe %1: Sie hat keinen Inhalt und erscheint daher nicht</translation>
    </message>
    <message>
        <source>Make it an empty chest</source>
        <translation>Zur leeren Truhe machen</translation>
    </message>
    <message>
        <source>The room has no type</source>
        <translation>Der Raum hat keinen Typ</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>„%1“ verwenden</translation>
    </message>
    <message>
        <source>The program usually fails on a web address that starts with neither www. nor http://</source>
        <translation>Das Programm scheitert meist an Webadressen, die weder mit www. noch mit http:// beginnen</translation>
    </message>
    <message>
        <source>All of the maze&apos;s exits are taken. Click one to make it an ordinary room again.</source>
        <translation>Alle Ausgänge des Labyrinths sind vergeben. Ein Klick auf einen macht ihn wieder zum gewöhnlichen Raum.</translation>
    </message>
    <message>
        <source>Secrets.txt already has a line &quot;%1&quot;, and the program finds a secret by searching for its name.</source>
        <translation>Secrets.txt hat schon eine Zeile „%1“, und das Programm sucht Geheimnisse nach ihrem Namen.</translation>
    </message>
    <message>
        <source>Room %1: %2</source>
        <translation>Raum %1: %2</translation>
    </message>
    <message>
        <source>The maze has no room for another room.</source>
        <translation>Das Labyrinth hat keinen Platz für einen weiteren Raum.</translation>
    </message>
    <message>
        <source>That is beyond the edge of the map.</source>
        <translation>Das liegt jenseits des Kartenrands.</translation>
    </message>
    <message>
        <source>A maze needs at least one room.</source>
        <translation>Ein Labyrinth braucht mindestens einen Raum.</translation>
    </message>
    <message>
        <source>There is already a room %1.</source>
        <translation>Es gibt schon einen Raum %1.</translation>
    </message>
    <message>
        <source>The scoring file has no free line for more chest contents, and lines are never added to it.</source>
        <translation>Die Wertungsdatei hat keine freie Zeile für weitere Truheninhalte, und Zeilen werden dort nie hinzugefügt.</translation>
    </message>
    <message>
        <source>%1, which could not be read or has the number of another room</source>
        <translation>%1 (nicht lesbar oder mit der Nummer eines anderen Raums)</translation>
    </message>
    <message>
        <source>Room %1, %2: %3</source>
        <translation>Raum %1, %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Both mazes need a room whose layout is recognised.</source>
        <translation>Beide Labyrinthe brauchen einen Raum, dessen Aufbau erkannt wird.</translation>
    </message>
    <message>
        <source>Best exit</source>
        <translation>Bester Ausgang</translation>
    </message>
    <message>
        <source>Middle exit</source>
        <translation>Mittlerer Ausgang</translation>
    </message>
    <message>
        <source>Lowest exit</source>
        <translation>Unterster Ausgang</translation>
    </message>
    <message>
        <source>Further exit</source>
        <translation>Weiterer Ausgang</translation>
    </message>
    <message>
        <source>Entering this room ends the maze.</source>
        <translation>Wer diesen Raum betritt, beendet das Labyrinth.</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>After a wrong number, the player hears whether the answer is more or less.</source>
        <translation>Nach einer falschen Zahl erfährt der Spieler, ob die Antwort größer oder kleiner ist.</translation>
    </message>
    <message>
        <source>Prize %1</source>
        <translation>Preis %1</translation>
    </message>
    <message>
        <source>Something that chests can hold.</source>
        <translation>Etwas, das in Truhen liegen kann.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Its points</source>
        <translation>Punkte dafür</translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation>Geheimnis %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Renaming changes every room that names it. Emptying the name deletes the secret.</source>
        <translation>Umbenennen ändert jeden Raum, der es nennt. Ein leerer Name löscht das Geheimnis.</translation>
    </message>
    <message>
        <source>Revealed by the challenges in</source>
        <translation>Enthüllt durch Aufgaben in</translation>
    </message>
    <message>
        <source>It stays invisible until all of these are solved.</source>
        <translation>Es bleibt unsichtbar, bis alle diese Aufgaben gelöst sind.</translation>
    </message>
    <message>
        <source>Cutscene before each of them</source>
        <translation>Zwischensequenz vor jeder</translation>
    </message>
    <message>
        <source>A secret is an object that lies in a room, and can unlock doors or add passages.</source>
        <translation>Ein Geheimnis ist ein Gegenstand, der in einem Raum liegt und Türen entriegeln oder Durchgänge hinzufügen kann.</translation>
    </message>
    <message>
        <source>New secret</source>
        <translation>Neues Geheimnis</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>nicht lesbar: %1</translation>
    </message>
    <message>
        <source>cannot be read: it is no plain file of up to %1 MB</source>
        <translation>nicht lesbar: keine gewöhnliche Datei von höchstens %1 MB</translation>
    </message>
    <message>
        <source>a maze can have up to %1 rooms and %2 lines in %3 MB</source>
        <translation>ein Labyrinth kann bis zu %1 Räume und %2 Zeilen in %3 MB haben</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>&quot;hex&quot; must be pairs of hexadecimal digits</source>
        <translation>„hex“ muss aus Paaren von Hexadezimalziffern bestehen</translation>
    </message>
    <message>
        <source>&quot;values&quot; must be an object</source>
        <translation>„values“ muss ein Objekt sein</translation>
    </message>
    <message>
        <source>a room has no entry &quot;%1&quot;</source>
        <translation>ein Raum hat keinen Eintrag „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>„%1“ muss Text sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a file here</source>
        <translation>„%1“ ist hier als Dateiname nicht möglich</translation>
    </message>
    <message>
        <source>&quot;rooms&quot; and &quot;files&quot; must be lists, of at most %1 rooms</source>
        <translation>„rooms“ und „files“ müssen Listen sein, mit höchstens %1 Räumen</translation>
    </message>
    <message>
        <source>A value must stay on one line.</source>
        <translation>Ein Wert muss in einer Zeile bleiben.</translation>
    </message>
    <message>
        <source>A value cannot start with //, which marks a label.</source>
        <translation>Ein Wert darf nicht mit // beginnen, denn das kennzeichnet eine Beschriftung.</translation>
    </message>
    <message>
        <source>This file is stored as %1, which has no &quot;%2&quot;.</source>
        <translation>Diese Datei ist als %1 gespeichert; darin gibt es kein „%2“.</translation>
    </message>
    <message>
        <source>This file is stored as %1, and that value would not read back the same.</source>
        <translation>Diese Datei ist als %1 gespeichert; der Wert ließe sich nicht unverändert wieder lesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a comma, which makes the program fail</source>
        <translation>„%1“ enthält ein Komma, woran das Programm scheitert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number or range</source>
        <translation>„%1“ ist weder Zahl noch Zahlenbereich</translation>
    </message>
    <message>
        <source>a range runs backwards, from %1 to %2</source>
        <translation>ein Zahlenbereich läuft rückwärts, von %1 bis %2</translation>
    </message>
    <message>
        <source>a range of whole numbers needs whole ends, not %1 and %2</source>
        <translation>ein Bereich ganzer Zahlen braucht ganzzahlige Grenzen, nicht %1 und %2</translation>
    </message>
    <message>
        <source>NUM%1: %2</source>
        <translation>NUM%1: %2</translation>
    </message>
    <message>
        <source>it must start with a NUM</source>
        <translation>sie muss mit einem NUM beginnen</translation>
    </message>
    <message>
        <source>it has an empty step</source>
        <translation>sie hat einen leeren Schritt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no operation</source>
        <translation>„%1“ ist keine Rechenart</translation>
    </message>
    <message>
        <source>%1 needs a NUM after it</source>
        <translation>auf %1 muss ein NUM folgen</translation>
    </message>
    <message>
        <source>The formula divides by zero or grows too large in &quot;%1&quot;</source>
        <translation>Die Formel teilt bei „%1“ durch null oder wird zu groß</translation>
    </message>
    <message>
        <source>This room&apos;s file has no line for &quot;%1&quot;.</source>
        <translation>Die Datei dieses Raums hat keine Zeile für „%1“.</translation>
    </message>
    <message>
        <source>This room&apos;s layout was not recognised, so it is never rewritten.</source>
        <translation>Der Aufbau dieses Raums wurde nicht erkannt, daher wird er nie neu geschrieben.</translation>
    </message>
    <message>
        <source>%1 has no line for %2, and lines are never added to it.</source>
        <translation>%1 hat keine Zeile für %2, und Zeilen werden dort nie hinzugefügt.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Versteckt</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verriegelt</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>not a maze: the folder has no room files</source>
        <translation>kein Labyrinth: Der Ordner enthält keine Raumdateien</translation>
    </message>
    <message>
        <source>Room type</source>
        <translation>Raumtyp</translation>
    </message>
    <message>
        <source>How the first rooms look.</source>
        <translation>Wie die ersten Räume aussehen.</translation>
    </message>
    <message>
        <source>1 room</source>
        <translation>1 Raum</translation>
    </message>
    <message>
        <source>%1 rooms</source>
        <translation>%1 Räume</translation>
    </message>
    <message>
        <source>1 challenge</source>
        <translation>1 Aufgabe</translation>
    </message>
    <message>
        <source>%1 challenges</source>
        <translation>%1 Aufgaben</translation>
    </message>
    <message>
        <source>a player&apos;s game in progress</source>
        <translation>ein laufendes Spiel eines Spielers</translation>
    </message>
    <message>
        <source>The maze has only %1 rooms.</source>
        <translation>Das Labyrinth hat nur %1 Räume.</translation>
    </message>
    <message>
        <source>There is no room %1.</source>
        <translation>Es gibt keinen Raum %1.</translation>
    </message>
    <message>
        <source>There is no room there to start in.</source>
        <translation>Dort ist kein Raum zum Starten.</translation>
    </message>
    <message>
        <source>There is no room %1 to start in.</source>
        <translation>Es gibt keinen Raum %1 zum Starten.</translation>
    </message>
    <message>
        <source>The challenge factor must be from 1 to %1.</source>
        <translation>Der Aufgabenfaktor muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>&quot;go&quot; must be north, east, south or west</source>
        <translation>„go“ muss north, east, south oder west sein</translation>
    </message>
    <message>
        <source>an input needs &quot;go&quot;, or &quot;answer&quot; with a text</source>
        <translation>eine Eingabe braucht „go“ oder „answer“ mit einem Text</translation>
    </message>
    <message>
        <source>This passage leads to no room, so the program would fail.</source>
        <translation>Dieser Durchgang führt in keinen Raum; das Programm würde daran scheitern.</translation>
    </message>
    <message>
        <source>You cannot pass. The challenge comes first.</source>
        <translation>Hier geht es nicht weiter. Erst kommt die Aufgabe.</translation>
    </message>
    <message>
        <source>That door is locked.</source>
        <translation>Diese Tür ist verriegelt.</translation>
    </message>
    <message>
        <source>That door is closed.</source>
        <translation>Diese Tür ist geschlossen.</translation>
    </message>
    <message>
        <source>There is a wall.</source>
        <translation>Da ist eine Wand.</translation>
    </message>
    <message>
        <source>This room&apos;s file could not be read.</source>
        <translation>Die Datei dieses Raums konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Sound: %1</source>
        <translation>Klang: %1</translation>
    </message>
    <message>
        <source>Points for finding this room: %1</source>
        <translation>Punkte für das Finden dieses Raums: %1</translation>
    </message>
    <message>
        <source>You recover a secret: %1</source>
        <translation>Geheimnis gefunden: %1</translation>
    </message>
    <message>
        <source>%1: the door unlocks.</source>
        <translation>%1: Die Tür wird entriegelt.</translation>
    </message>
    <message>
        <source>The challenge has no answer, so the program would fail.</source>
        <translation>Die Aufgabe hat keine Antwort; das Programm würde daran scheitern.</translation>
    </message>
    <message>
        <source>No, it is more than that.</source>
        <translation>Nein, es ist mehr.</translation>
    </message>
    <message>
        <source>No, it is less than that.</source>
        <translation>Nein, es ist weniger.</translation>
    </message>
    <message>
        <source>That is not right. Try again.</source>
        <translation>Das stimmt nicht. Bitte noch einmal versuchen.</translation>
    </message>
    <message>
        <source>That is right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>That is right! Points gained: %1</source>
        <translation>Richtig! Gewonnene Punkte: %1</translation>
    </message>
    <message>
        <source>A chest has no type, so the program would fail.</source>
        <translation>Eine Truhe hat keinen Typ; das Programm würde daran scheitern.</translation>
    </message>
    <message>
        <source>You win a chest: %1. Points gained: %2</source>
        <translation>Truhe gewonnen: %1. Gewonnene Punkte: %2</translation>
    </message>
    <message>
        <source>%1: the door opens.</source>
        <translation>%1: Die Tür öffnet sich.</translation>
    </message>
    <message>
        <source>%1: a hidden passage is uncovered.</source>
        <translation>%1: Ein versteckter Durchgang kommt zum Vorschein.</translation>
    </message>
    <message>
        <source>Somewhere, a secret is revealed: %1</source>
        <translation>Irgendwo wird ein Geheimnis enthüllt: %1</translation>
    </message>
    <message>
        <source>The program&apos;s own record of a game in progress.</source>
        <translation>Hier vermerkt das Programm den Stand eines laufenden Spiels.</translation>
    </message>
    <message>
        <source>Picks the background and the room&apos;s sounds.</source>
        <translation>Bestimmt den Hintergrund und die Klänge des Raums.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Solving this room&apos;s challenge opens closed and hidden passages. A secret opens locked ones.</source>
        <translation>Das Lösen der Aufgabe dieses Raums öffnet geschlossene und versteckte Durchgänge. Ein Geheimnis öffnet verriegelte.</translation>
    </message>
    <message>
        <source>   leads to</source>
        <translation>   führt zu</translation>
    </message>
    <message>
        <source>The room behind this passage.</source>
        <translation>Der Raum hinter diesem Durchgang.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Aufgabensteller</translation>
    </message>
    <message>
        <source>Who poses the challenge.</source>
        <translation>Wer die Aufgabe stellt.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Any one of them will do, in any letter case.</source>
        <translation>Eine davon genügt; Groß- und Kleinschreibung ist egal.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Drawn afresh each time that the challenge is met.</source>
        <translation>Werden jedes Mal neu gezogen, wenn die Aufgabe gestellt wird.</translation>
    </message>
    <message>
        <source>Multiplied by the challenge factor</source>
        <translation>Mal Aufgabenfaktor</translation>
    </message>
    <message>
        <source>Each player chooses a factor, to make the numbers harder.</source>
        <translation>Jeder Spieler wählt einen Faktor, der die Zahlen schwieriger macht.</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>Die Antwort ist</translation>
    </message>
    <message>
        <source>Worked strictly from top to bottom.</source>
        <translation>Wird strikt von oben nach unten gerechnet.</translation>
    </message>
    <message>
        <source>Cutscene before the question</source>
        <translation>Zwischensequenz vor der Frage</translation>
    </message>
    <message>
        <source>Cutscene after a wrong answer</source>
        <translation>Zwischensequenz nach falscher Antwort</translation>
    </message>
    <message>
        <source>Cutscene after the right answer</source>
        <translation>Zwischensequenz nach richtiger Antwort</translation>
    </message>
    <message>
        <source>Solved status</source>
        <translation>Status „gelöst“</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>For solving the challenge.</source>
        <translation>Für das Lösen der Aufgabe.</translation>
    </message>
    <message>
        <source>For the first visit.</source>
        <translation>Für den ersten Besuch.</translation>
    </message>
    <message>
        <source>Found status</source>
        <translation>Status „gefunden“</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>For the first visit: a path that starts from the Data folder.</source>
        <translation>Für den ersten Besuch: ein Pfad ab dem Data-Ordner.</translation>
    </message>
    <message>
        <source>Then wait</source>
        <translation>Danach warten</translation>
    </message>
    <message>
        <source>In seconds, such as 0.5.</source>
        <translation>In Sekunden, etwa 0.5.</translation>
    </message>
    <message>
        <source>Cutscene on entering</source>
        <translation>Zwischensequenz beim Betreten</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Beleuchtung</translation>
    </message>
    <message>
        <source>Drawn over the first.</source>
        <translation>Wird über das erste gezeichnet.</translation>
    </message>
    <message>
        <source>Once solved</source>
        <translation>Nach dem Lösen</translation>
    </message>
    <message>
        <source>A decoration that appears when the challenge is solved.</source>
        <translation>Eine Dekoration, die erscheint, wenn die Aufgabe gelöst ist.</translation>
    </message>
    <message>
        <source>On the walls</source>
        <translation>An den Wänden</translation>
    </message>
    <message>
        <source>Won by solving the challenge. Its points are among the maze&apos;s own properties.</source>
        <translation>Gibt es für das Lösen der Aufgabe. Die Punkte dafür stehen in den Eigenschaften des Labyrinths.</translation>
    </message>
    <message>
        <source>How the chest looks.</source>
        <translation>Wie die Truhe aussieht.</translation>
    </message>
    <message>
        <source>How the passage looks and sounds.</source>
        <translation>Wie der Durchgang aussieht und klingt.</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Es liegt</translation>
    </message>
    <message>
        <source>Secret kept</source>
        <translation>Geheimnis im Raum</translation>
    </message>
    <message>
        <source>Passages that it adds</source>
        <translation>Neue Durchgänge</translation>
    </message>
    <message>
        <source>Each sets one wall of one room. The way back needs its own.</source>
        <translation>Jeder ändert eine Wand eines Raums. Der Rückweg braucht einen eigenen.</translation>
    </message>
    <message>
        <source>Cutscene on recovering it</source>
        <translation>Zwischensequenz beim Finden</translation>
    </message>
    <message>
        <source>Holding this secret opens the room&apos;s locked passages.</source>
        <translation>Wer dieses Geheimnis hat, öffnet die verriegelten Durchgänge des Raums.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>It must start with www. or http://.</source>
        <translation>Sie muss mit www. oder http:// beginnen.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Every time</source>
        <translation>Jedes Mal</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Not here</source>
        <translation>Nicht hier</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>Beim Betreten</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheimnis</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Raum %1</translation>
    </message>
    <message>
        <source>%1, the entrance</source>
        <translation>%1, der Eingang</translation>
    </message>
    <message>
        <source>%1, an exit</source>
        <translation>%1, ein Ausgang</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>Room number</source>
        <translation>Raumnummer</translation>
    </message>
    <message>
        <source>Every reference follows. If the number is taken, the two rooms swap. Room 1 is the entrance.</source>
        <translation>Alle Verweise werden angepasst. Ist die Nummer vergeben, tauschen die beiden Räume. Raum 1 ist der Eingang.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Entering an exit ends the maze.</source>
        <translation>Wer einen Ausgang betritt, beendet das Labyrinth.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>%1 must be a number of seconds, such as 0.5.</source>
        <translation>„%1“ muss eine Zahl von Sekunden sein, etwa 0.5.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 must be 0 or 1, not &quot;%2&quot;.</source>
        <translation>„%1“ muss 0 oder 1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>„%1“ muss einer der Werte %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 must be a column and a row, such as 12,7, not &quot;%2&quot;.</source>
        <translation>„%1“ muss Spalte und Zeile angeben, etwa 12,7, nicht „%2“.</translation>
    </message>
    <message>
        <source>The value for %1 is not text.</source>
        <translation>Der Wert für „%1“ ist kein Text.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;. Did you mean %2?</source>
        <translation>Es gibt kein Datenfeld „%1“. Ist %2 gemeint?</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>Es gibt kein Datenfeld „%1“.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>das ist ein Ordner</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>die Datei ist größer als %1 MB</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>das JSON ist mehr als %1 Stufen tief verschachtelt</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of texts</source>
        <translation>„%1“ muss eine Liste von Texten sein</translation>
    </message>
    <message>
        <source>This level is no folder.</source>
        <translation>Dieses Level ist kein Ordner.</translation>
    </message>
    <message>
        <source>This level has no objects.</source>
        <translation>Dieses Level hat keine Objekte.</translation>
    </message>
    <message>
        <source>This level has no rooms.</source>
        <translation>Dieses Level hat keine Räume.</translation>
    </message>
    <message>
        <source>entry %1 of &quot;%2&quot;: %3</source>
        <translation>Eintrag %1 von „%2“: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>„%1“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>&quot;seed&quot; must be a whole number</source>
        <translation>„seed“ muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>&quot;rules&quot; must be &quot;game&quot; or &quot;documented&quot;</source>
        <translation>„rules“ muss „game“ oder „documented“ sein</translation>
    </message>
    <message>
        <source>&quot;start&quot;: %1</source>
        <translation>„start“: %1</translation>
    </message>
    <message>
        <source>&quot;setup&quot;: %1</source>
        <translation>„setup“: %1</translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation>%1 ist %2, nicht %3</translation>
    </message>
    <message>
        <source>a replay must be a JSON object</source>
        <translation>eine Aufzeichnung muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>it is not a plain file</source>
        <translation>das ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>this record of an interrupted save is damaged; remove it to open the folder as it is</source>
        <translation>dieses Protokoll eines unterbrochenen Speichervorgangs ist beschädigt; ohne es lässt sich der Ordner so öffnen, wie er ist</translation>
    </message>
    <message>
        <source>This file is stored as %1, which has no &quot;%2&quot;. Convert it to UTF-8 first.</source>
        <translation>Diese Datei ist als %1 gespeichert; darin gibt es kein „%2“. Zuerst in UTF-8 umwandeln.</translation>
    </message>
    <message>
        <source>not a level: the JSON has no &quot;format&quot;: &quot;%1&quot;</source>
        <translation>kein Level: Im JSON fehlt &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>there is no game &quot;%1&quot;</source>
        <translation>es gibt kein Spiel „%1“</translation>
    </message>
    <message>
        <source>not a level: the file is empty</source>
        <translation>kein Level: Die Datei ist leer</translation>
    </message>
    <message>
        <source>not a level of any game that Mazewright knows</source>
        <translation>kein Level eines Spiels, das Mazewright kennt</translation>
    </message>
    <message>
        <source>not a maze: the folder has no room files, such as 0001.txt</source>
        <translation>kein Labyrinth: Der Ordner enthält keine Raumdateien wie 0001.txt</translation>
    </message>
    <message>
        <source>the archive&apos;s directories are too large, or contain themselves</source>
        <translation>die Verzeichnisse des Archivs sind zu groß oder enthalten sich selbst</translation>
    </message>
    <message>
        <source>the archive&apos;s directory at byte %1 is damaged</source>
        <translation>das Verzeichnis des Archivs bei Byte %1 ist beschädigt</translation>
    </message>
    <message>
        <source>not a REZ archive</source>
        <translation>kein REZ-Archiv</translation>
    </message>
    <message>
        <source>cannot be opened</source>
        <translation>lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>the archive holds no pictures</source>
        <translation>das Archiv enthält keine Bilder</translation>
    </message>
    <message>
        <source>the picture is cut short</source>
        <translation>das Bild ist unvollständig</translation>
    </message>
    <message>
        <source>the picture claims %1 × %2 pixels at %3, %4</source>
        <translation>das Bild hat angeblich %1 × %2 Pixel bei %3, %4</translation>
    </message>
    <message>
        <source>Renumber the megaphones</source>
        <translation>Megafone neu nummerieren</translation>
    </message>
    <message>
        <source>The megaphone&apos;s call order is %1. The designers&apos; manual says that this stops all megaphones; the game&apos;s logic just calls it first</source>
        <translation>Die Rufposition des Megafons ist %1. Laut Designerhandbuch legt das alle Megafone lahm; die Spiellogik ruft es einfach zuerst</translation>
    </message>
    <message>
        <source>Another megaphone also has call order %1</source>
        <translation>Ein anderes Megafon hat ebenfalls die Rufposition %1</translation>
    </message>
    <message>
        <source>The megaphone calls no item, which blocks all later calls</source>
        <translation>Das Megafon ruft keinen Gegenstand, was alle späteren Rufe blockiert</translation>
    </message>
    <message>
        <source>A megaphone cannot call this: %1</source>
        <translation>Ein Megafon kann dies nicht rufen: %1</translation>
    </message>
    <message>
        <source>Choose an item</source>
        <translation>Gegenstand wählen</translation>
    </message>
    <message>
        <source>A hidden megaphone leaves an empty help book on its tile</source>
        <translation>Ein verstecktes Megafon hinterlässt auf seiner Kachel ein leeres Hilfebuch</translation>
    </message>
    <message>
        <source>The megaphone respawns, so later items will come early</source>
        <translation>Das Megafon kehrt wieder, daher kommen spätere Gegenstände zu früh</translation>
    </message>
    <message>
        <source>Never respawn</source>
        <translation>Nie wiederkehren</translation>
    </message>
    <message>
        <source>The megaphones&apos; call orders have gaps, which does no harm</source>
        <translation>Die Rufpositionen der Megafone haben Lücken, was nicht schadet</translation>
    </message>
    <message>
        <source>The toy box belongs to team %1, but teams go from 0 to 3</source>
        <translation>Die Spielzeugkiste gehört Team %1, aber es gibt nur die Teams 0 bis 3</translation>
    </message>
    <message>
        <source>Give it to the player</source>
        <translation>Dem Spieler geben</translation>
    </message>
    <message>
        <source>The toy box holds no toy, so the game deletes it</source>
        <translation>Die Spielzeugkiste enthält kein Spielzeug, daher löscht das Spiel sie</translation>
    </message>
    <message>
        <source>Choose a toy</source>
        <translation>Spielzeug wählen</translation>
    </message>
    <message>
        <source>A toy box never respawns</source>
        <translation>Eine Spielzeugkiste kehrt nie wieder</translation>
    </message>
    <message>
        <source>Clear the time</source>
        <translation>Zeit löschen</translation>
    </message>
    <message>
        <source>Make it: %1</source>
        <translation>Ändern in: %1</translation>
    </message>
    <message>
        <source>The game has no item &quot;%1&quot;</source>
        <translation>Das Spiel hat keinen Gegenstand „%1“</translation>
    </message>
    <message>
        <source>The item respawns after %1 ms, which traps the grunt that takes it</source>
        <translation>Der Gegenstand kehrt nach %1 ms wieder und hält so den Grunt fest, der ihn nimmt</translation>
    </message>
    <message>
        <source>Respawn after 2 s</source>
        <translation>Nach 2 s wiederkehren</translation>
    </message>
    <message>
        <source>No grunt can take this from a wall or a fixed arrow: %1</source>
        <translation>Kein Grunt kann dies von einer Wand oder einem festen Pfeil aufheben: %1</translation>
    </message>
    <message>
        <source>There is no spell %1, so nothing will be cast</source>
        <translation>Es gibt keinen Zauber %1, daher wird nichts gewirkt</translation>
    </message>
    <message>
        <source>Use the random spell</source>
        <translation>Zufallszauber verwenden</translation>
    </message>
    <message>
        <source>The game ignores the duration of this: %1</source>
        <translation>Das Spiel ignoriert hierbei die Dauer: %1</translation>
    </message>
    <message>
        <source>Clear the duration</source>
        <translation>Dauer löschen</translation>
    </message>
    <message>
        <source>This cannot be hidden and will not appear: %1</source>
        <translation>Dies lässt sich nicht verstecken und wird nicht erscheinen: %1</translation>
    </message>
    <message>
        <source>Hide nothing</source>
        <translation>Nichts verstecken</translation>
    </message>
    <message>
        <source>The map has no warpstone, so it cannot be won</source>
        <translation>Die Karte hat keinen Warpstein und ist daher nicht zu gewinnen</translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation>Verknüpfung entfernen</translation>
    </message>
    <message>
        <source>The trigger works by time, but its time is 0</source>
        <translation>Der Auslöser ist zeitgesteuert, aber seine Zeit ist 0</translation>
    </message>
    <message>
        <source>Make it 2 s</source>
        <translation>Auf 2 s setzen</translation>
    </message>
    <message>
        <source>Set the revealed tile</source>
        <translation>Aufgedeckte Kachel festlegen</translation>
    </message>
    <message>
        <source>The trigger is under a cover that reveals no tile, so the map will not load</source>
        <translation>Der Auslöser liegt unter einer Abdeckung, die keine Kachel aufdeckt, daher lädt die Karte nicht</translation>
    </message>
    <message>
        <source>No switch drives the trigger</source>
        <translation>Kein Schalter steuert den Auslöser</translation>
    </message>
    <message>
        <source>The trigger is on a tile that cannot flip</source>
        <translation>Der Auslöser liegt auf einer Kachel, die nicht umschalten kann</translation>
    </message>
    <message>
        <source>The switch&apos;s ID or tile coordinates are not those of its tile</source>
        <translation>ID oder Kachelkoordinaten des Schalters passen nicht zu seiner Kachel</translation>
    </message>
    <message>
        <source>CalcCowID</source>
        <translation>CalcCowID</translation>
    </message>
    <message>
        <source>No trigger lists the switch, so the game stops when it is pressed</source>
        <translation>Kein Auslöser nennt den Schalter, daher bricht das Spiel ab, wenn er gedrückt wird</translation>
    </message>
    <message>
        <source>Link a target</source>
        <translation>Ziel verknüpfen</translation>
    </message>
    <message>
        <source>The orange switch has no partner, so the map will not load</source>
        <translation>Der orange Schalter hat keinen Partner, daher lädt die Karte nicht</translation>
    </message>
    <message>
        <source>Choose its partners</source>
        <translation>Partner wählen</translation>
    </message>
    <message>
        <source>The object has no logic, so the game drops it</source>
        <translation>Das Objekt hat keine Logik, daher verwirft das Spiel es</translation>
    </message>
    <message>
        <source>Make it a %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>The game has no logic &quot;%1&quot; and drops the object</source>
        <translation>Das Spiel hat keine Logik „%1“ und verwirft das Objekt</translation>
    </message>
    <message>
        <source>The object is not in the middle of its tile</source>
        <translation>Das Objekt steht nicht in der Mitte seiner Kachel</translation>
    </message>
    <message>
        <source>Centre it</source>
        <translation>Zentrieren</translation>
    </message>
    <message>
        <source>The object&apos;s tile coordinates are out of date, which does no harm</source>
        <translation>Die Kachelkoordinaten des Objekts sind veraltet, was nicht schadet</translation>
    </message>
    <message>
        <source>The tile already has a %1</source>
        <translation>Auf der Kachel gibt es schon: %1</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>Kachel wählen</translation>
    </message>
    <message>
        <source>%1: %2, %3 is off the map</source>
        <translation>%1: %2, %3 liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>The teleporter has no destination</source>
        <translation>Der Teleporter hat kein Ziel</translation>
    </message>
    <message>
        <source>A grunt cannot be teleported to %1, %2 as that tile is at the start</source>
        <translation>Ein Grunt kann nicht nach %1, %2 teleportiert werden, so wie diese Kachel zu Beginn ist</translation>
    </message>
    <message>
        <source>%1 cannot be %2</source>
        <translation>„%1“ kann nicht %2 sein</translation>
    </message>
    <message>
        <source>Use the default</source>
        <translation>Standard verwenden</translation>
    </message>
    <message>
        <source>The waypoint %1, %2 is off the map</source>
        <translation>Der Wegpunkt %1, %2 liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>Pick the waypoints</source>
        <translation>Wegpunkte wählen</translation>
    </message>
    <message>
        <source>Team %1 has more than %2 grunts, so the map will not load</source>
        <translation>Team %1 hat mehr als %2 Grunts, daher lädt die Karte nicht</translation>
    </message>
    <message>
        <source>The player has no grunt</source>
        <translation>Der Spieler hat keinen Grunt</translation>
    </message>
    <message>
        <source>The map has no fort</source>
        <translation>Die Karte hat keine Festung</translation>
    </message>
    <message>
        <source>The object is off the map, so the game drops it</source>
        <translation>Das Objekt liegt außerhalb der Karte, daher verwirft das Spiel es</translation>
    </message>
    <message>
        <source>Delete the object</source>
        <translation>Objekt löschen</translation>
    </message>
    <message>
        <source>Add a %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>The giant rock has no GiantRock object</source>
        <translation>Der Riesenfels hat kein GiantRock-Objekt</translation>
    </message>
    <message>
        <source>The bricks have no Brickz object, so the game quits when they are broken</source>
        <translation>Die Ziegel haben kein Brickz-Objekt, daher beendet sich das Spiel, wenn sie zerschlagen werden</translation>
    </message>
    <message>
        <source>The switch has no TileTriggerSwitch object, so the game stops when it is pressed</source>
        <translation>Der Schalter hat kein TileTriggerSwitch-Objekt, daher bricht das Spiel ab, wenn er gedrückt wird</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>Kachel wählen</translation>
    </message>
    <message>
        <source>Tile %1 would appear here, but the game has no such tile</source>
        <translation>Hier erschiene Kachel %1, aber die gibt es im Spiel nicht</translation>
    </message>
    <message>
        <source>Bricks cannot be revealed</source>
        <translation>Ziegel können nicht aufgedeckt werden</translation>
    </message>
    <message>
        <source>The grunt cannot stand on this tile, so the map will not load</source>
        <translation>Der Grunt kann auf dieser Kachel nicht stehen, daher lädt die Karte nicht</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>There is no rock, mound or hole here to hide anything</source>
        <translation>Hier ist kein Fels, Erdhügel oder Loch, um etwas zu verstecken</translation>
    </message>
    <message>
        <source>The Brickz object is not on bricks, so the map will not load</source>
        <translation>Das Brickz-Objekt liegt nicht auf Ziegeln, daher lädt die Karte nicht</translation>
    </message>
    <message>
        <source>The switch object is not on a switch, so the map will not load</source>
        <translation>Das Schalterobjekt liegt nicht auf einem Schalter, daher lädt die Karte nicht</translation>
    </message>
    <message>
        <source>The copy does not fit on the map there.</source>
        <translation>Die Kopie passt dort nicht auf die Karte.</translation>
    </message>
    <message>
        <source>That would move an object off the map.</source>
        <translation>Das würde ein Objekt von der Karte schieben.</translation>
    </message>
    <message>
        <source>There is no bare ground at %1, %2 for its tile.</source>
        <translation>Bei %1, %2 ist kein freier Boden für die zugehörige Kachel.</translation>
    </message>
    <message>
        <source>Pick-ups</source>
        <translation>Sammelobjekte</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>Spielzeuge</translation>
    </message>
    <message>
        <source>Powerups and curses</source>
        <translation>Power-ups und Flüche</translation>
    </message>
    <message>
        <source>A grunt of team 1 who acts as a %1.</source>
        <translation>Ein Grunt aus Team 1 mit dem Verhalten „%1“.</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Das liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>This switch can move only a pyramid, a bridge or a two-way arrow, and there is none at %1, %2.</source>
        <translation>Dieser Schalter kann nur Pyramiden, Brücken und Wendepfeile bewegen, und bei %1, %2 ist nichts davon.</translation>
    </message>
    <message>
        <source>A switch at 0, 0 cannot be linked, since its ID would mean &quot;none&quot;.</source>
        <translation>Ein Schalter bei 0, 0 lässt sich nicht verknüpfen, da seine ID „keiner“ bedeuten würde.</translation>
    </message>
    <message>
        <source>There is no switch at %1, %2.</source>
        <translation>Bei %1, %2 ist kein Schalter.</translation>
    </message>
    <message>
        <source>The partners of an orange switch must be orange too.</source>
        <translation>Die Partner eines orangen Schalters müssen ebenfalls orange sein.</translation>
    </message>
    <message>
        <source>It can list at most %1 switches.</source>
        <translation>Es lassen sich höchstens %1 Schalter eintragen.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Decides the map&apos;s art and hazards.</source>
        <translation>Bestimmt Grafik und Gefahren der Karte.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Questz is a puzzle for one; in Battlez teams fight.</source>
        <translation>Questz ist ein Rätsel für eine Person; in Battlez kämpfen Teams.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>First view</source>
        <translation>Startansicht</translation>
    </message>
    <message>
        <source>The tile on which the view is centred at the start.</source>
        <translation>Die Kachel, auf die die Ansicht zu Beginn zentriert ist.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Raw fields</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>%1 can hold only Latin-1 characters.</source>
        <translation>„%1“ darf nur Latin-1-Zeichen enthalten.</translation>
    </message>
    <message>
        <source>a header must be a JSON object</source>
        <translation>ein Header muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text or a number</source>
        <translation>„%1“ muss Text oder eine Zahl sein</translation>
    </message>
    <message>
        <source>&quot;otherBytes&quot; must be a JSON object</source>
        <translation>„otherBytes“ muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>&quot;otherBytes&quot; has no offset &quot;%1&quot;</source>
        <translation>„otherBytes“ hat keinen Offset „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile</source>
        <translation>„%1“ ist keine Kachel</translation>
    </message>
    <message>
        <source>the row has %1 tiles, but &quot;width&quot; is %2</source>
        <translation>die Zeile hat %1 Kacheln, aber „width“ ist %2</translation>
    </message>
    <message>
        <source>there are %1 rows of &quot;tiles&quot;, but the size is %2 × %3</source>
        <translation>„tiles“ hat %1 Zeilen, aber die Größe ist %2 × %3</translation>
    </message>
    <message>
        <source>it must be a JSON object</source>
        <translation>es muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>an object has no field &quot;%1&quot;</source>
        <translation>ein Objekt hat kein Datenfeld „%1“</translation>
    </message>
    <message>
        <source>a name cannot hold a zero byte</source>
        <translation>ein Name darf kein Nullbyte enthalten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number</source>
        <translation>„%1“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not pairs of hexadecimal digits</source>
        <translation>„%1“ besteht nicht aus Paaren von Hexadezimalziffern</translation>
    </message>
    <message>
        <source>&quot;head&quot; must be eight numbers</source>
        <translation>„head“ muss aus acht Zahlen bestehen</translation>
    </message>
    <message>
        <source>the description does not have the length that its type calls for</source>
        <translation>die Beschreibung hat nicht die Länge, die ihr Typ verlangt</translation>
    </message>
    <message>
        <source>a map needs &quot;fields&quot; and &quot;planes&quot;</source>
        <translation>eine Karte braucht „fields“ und „planes“</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &quot;%2&quot;.</source>
        <translation>„%1“ muss eine ganze Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 can hold at most %2 characters, and no zero byte.</source>
        <translation>„%1“ darf höchstens %2 Zeichen und kein Nullbyte enthalten.</translation>
    </message>
    <message>
        <source>%1, on second ground</source>
        <translation>%1, auf Zweitboden</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Second ground</source>
        <translation>Zweitboden</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Klippe</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>Death area</source>
        <translation>Todeszone</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Landing dock</source>
        <translation>Anlegesteg</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>The plane behind shows through. It is deadly.</source>
        <translation>Die Ebene dahinter scheint durch. Tödlich.</translation>
    </message>
    <message>
        <source>Rocks, holes and spikes</source>
        <translation>Felsen, Löcher und Stacheln</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Giant rock</source>
        <translation>Riesenfels</translation>
    </message>
    <message>
        <source>Mound</source>
        <translation>Erdhügel</translation>
    </message>
    <message>
        <source>Can be walked on. A shovel makes it a hole and uncovers what it hides.</source>
        <translation>Begehbar. Eine Schaufel macht daraus ein Loch und deckt auf, was er versteckt.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Deadly, until a shovel fills it in.</source>
        <translation>Tödlich, bis eine Schaufel es zuschüttet.</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>Hurt a grunt who has no gravity bootz.</source>
        <translation>Verletzen einen Grunt ohne Schwerkraftstiefel.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Hazard floor</source>
        <translation>Gefahrenboden</translation>
    </message>
    <message>
        <source>The floor under a static hazard. By itself it is harmless.</source>
        <translation>Der Boden unter einer ortsfesten Gefahr. Für sich allein harmlos.</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>What a broken rock leaves. Can be walked on.</source>
        <translation>Der Rest eines zerschlagenen Felsens. Begehbar.</translation>
    </message>
    <message>
        <source>Fixed pyramid</source>
        <translation>Feste Pyramide</translation>
    </message>
    <message>
        <source>Blocks the way, also diagonally, and never moves.</source>
        <translation>Versperrt den Weg, auch diagonal, und bewegt sich nie.</translation>
    </message>
    <message>
        <source>Flips its targets at every press.</source>
        <translation>Schaltet seine Ziele bei jedem Drücken um.</translation>
    </message>
    <message>
        <source>Flips its targets for as long as a grunt stands on it.</source>
        <translation>Schaltet seine Ziele um, solange ein Grunt darauf steht.</translation>
    </message>
    <message>
        <source>Green toggle switch</source>
        <translation>Grüner Wechselschalter</translation>
    </message>
    <message>
        <source>Green hold switch</source>
        <translation>Grüner Halteschalter</translation>
    </message>
    <message>
        <source>Red toggle switch</source>
        <translation>Roter Wechselschalter</translation>
    </message>
    <message>
        <source>Red hold switch</source>
        <translation>Roter Halteschalter</translation>
    </message>
    <message>
        <source>Blue toggle switch</source>
        <translation>Blauer Wechselschalter</translation>
    </message>
    <message>
        <source>Blue hold switch</source>
        <translation>Blauer Halteschalter</translation>
    </message>
    <message>
        <source>Yellow toggle switch</source>
        <translation>Gelber Wechselschalter</translation>
    </message>
    <message>
        <source>Yellow hold switch</source>
        <translation>Gelber Halteschalter</translation>
    </message>
    <message>
        <source>Black once-only switch</source>
        <translation>Schwarzer Einmalschalter</translation>
    </message>
    <message>
        <source>Flips its targets once and stays down.</source>
        <translation>Schaltet seine Ziele einmal um und bleibt unten.</translation>
    </message>
    <message>
        <source>Purple group switch</source>
        <translation>Violetter Gruppenschalter</translation>
    </message>
    <message>
        <source>Flips its targets while grunts stand on all switches of its group.</source>
        <translation>Schaltet seine Ziele um, solange auf allen Schaltern seiner Gruppe Grunts stehen.</translation>
    </message>
    <message>
        <source>Orange up-down switch</source>
        <translation>Oranger Auf-ab-Schalter</translation>
    </message>
    <message>
        <source>Flips its targets, stays down, and raises its partners.</source>
        <translation>Schaltet seine Ziele um, bleibt unten und hebt seine Partner.</translation>
    </message>
    <message>
        <source>Silver timer switch</source>
        <translation>Silberner Zeitschalter</translation>
    </message>
    <message>
        <source>Flips each target after its delay, and back after its time.</source>
        <translation>Schaltet jedes Ziel nach dessen Verzögerung um und nach dessen Zeit zurück.</translation>
    </message>
    <message>
        <source>Secret switch</source>
        <translation>Geheimschalter</translation>
    </message>
    <message>
        <source>Replaces its targets with other tiles for a while.</source>
        <translation>Ersetzt seine Ziele eine Zeit lang durch andere Kacheln.</translation>
    </message>
    <message>
        <source>Checkpoint switch</source>
        <translation>Checkpoint-Schalter</translation>
    </message>
    <message>
        <source>Flips its targets once grunts with the required items stand on all of its group.</source>
        <translation>Schaltet seine Ziele um, sobald auf seiner ganzen Gruppe Grunts mit den nötigen Gegenständen stehen.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>%1, pressed</source>
        <translation>%1, gedrückt</translation>
    </message>
    <message>
        <source>Pyramids</source>
        <translation>Pyramiden</translation>
    </message>
    <message>
        <source>Blocks the way while it is raised. Link a switch to it.</source>
        <translation>Versperrt den Weg, solange sie oben ist. Mit einem Schalter verknüpfen.</translation>
    </message>
    <message>
        <source>Green pyramid</source>
        <translation>Grüne Pyramide</translation>
    </message>
    <message>
        <source>Red pyramid</source>
        <translation>Rote Pyramide</translation>
    </message>
    <message>
        <source>Black pyramid</source>
        <translation>Schwarze Pyramide</translation>
    </message>
    <message>
        <source>Purple pyramid</source>
        <translation>Violette Pyramide</translation>
    </message>
    <message>
        <source>Orange pyramid</source>
        <translation>Orange Pyramide</translation>
    </message>
    <message>
        <source>Silver pyramid</source>
        <translation>Silberne Pyramide</translation>
    </message>
    <message>
        <source>Checkpoint pyramid</source>
        <translation>Checkpoint-Pyramide</translation>
    </message>
    <message>
        <source>%1, lowered</source>
        <translation>%1, gesenkt</translation>
    </message>
    <message>
        <source>All red pyramids flip together, so one link is enough.</source>
        <translation>Alle roten Pyramiden schalten gemeinsam um, daher genügt eine Verknüpfung.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>west</source>
        <translation>West</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>Arrow, %1</source>
        <translation>Pfeil, %1</translation>
    </message>
    <message>
        <source>Sends a grunt one tile on, whatever is there.</source>
        <translation>Schickt einen Grunt eine Kachel weiter, egal, was dort ist.</translation>
    </message>
    <message>
        <source>Two-way arrow, %1</source>
        <translation>Wendepfeil, %1</translation>
    </message>
    <message>
        <source>An arrow that a linked switch reverses.</source>
        <translation>Ein Pfeil, den ein verknüpfter Schalter umkehrt.</translation>
    </message>
    <message>
        <source>Crossing arrow</source>
        <translation>Kreuzungspfeil</translation>
    </message>
    <message>
        <source>Sends a grunt on the way that he came.</source>
        <translation>Schickt einen Grunt in seiner Laufrichtung weiter.</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>%1 over a death area</source>
        <translation>%1 über Todeszone</translation>
    </message>
    <message>
        <source>%1 over water</source>
        <translation>%1 über Wasser</translation>
    </message>
    <message>
        <source>A linked switch raises and sinks it.</source>
        <translation>Ein verknüpfter Schalter hebt und senkt sie.</translation>
    </message>
    <message>
        <source>Rises and sinks by itself, as its trigger says.</source>
        <translation>Hebt und senkt sich von selbst, wie ihr Auslöser es vorgibt.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Sunk bridge</source>
        <translation>Gesenkte Brücke</translation>
    </message>
    <message>
        <source>Automatic bridge</source>
        <translation>Automatikbrücke</translation>
    </message>
    <message>
        <source>Sunk automatic bridge</source>
        <translation>Gesenkte Automatikbrücke</translation>
    </message>
    <message>
        <source>Crumbling bridge</source>
        <translation>Bröckelnde Brücke</translation>
    </message>
    <message>
        <source>Falls soon after a grunt has stepped on it.</source>
        <translation>Stürzt ein, kurz nachdem ein Grunt sie betreten hat.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Brick pad</source>
        <translation>Ziegelfundament</translation>
    </message>
    <message>
        <source>A brick layer can build here.</source>
        <translation>Hier kann ein Maurer bauen.</translation>
    </message>
    <message>
        <source>Gauntletz break the top brick. The colours are listed from the bottom up.</source>
        <translation>Gauntletz zerschlagen den obersten Ziegel. Die Farben sind von unten nach oben genannt.</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Bricks: %1</source>
        <translation>Ziegel: %1</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>gold</translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>Pressed switches</source>
        <translation>Gedrückte Schalter</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>More pictures of ground</source>
        <translation>Weitere Bilder für Boden</translation>
    </message>
    <message>
        <source>Edge between grounds</source>
        <translation>Kante zwischen Böden</translation>
    </message>
    <message>
        <source>Side of stairs</source>
        <translation>Treppenseite</translation>
    </message>
    <message>
        <source>Extra picture</source>
        <translation>Zusatzbild</translation>
    </message>
    <message>
        <source>Differs from area to area.</source>
        <translation>Je nach Gebiet verschieden.</translation>
    </message>
    <message>
        <source>More pictures of cliffs and rocks</source>
        <translation>Weitere Bilder für Klippen und Felsen</translation>
    </message>
    <message>
        <source>More pictures of water</source>
        <translation>Weitere Bilder für Wasser</translation>
    </message>
    <message>
        <source>More pictures of death areas</source>
        <translation>Weitere Bilder für Todeszonen</translation>
    </message>
    <message>
        <source>For the back plane</source>
        <translation>Für die hintere Ebene</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrundbild</translation>
    </message>
    <message>
        <source>Part of a picture of 8 by 8 tiles.</source>
        <translation>Teil eines Bildes aus 8 × 8 Kacheln.</translation>
    </message>
    <message>
        <source>Can be walked on.</source>
        <translation>Begehbar.</translation>
    </message>
    <message>
        <source>Blocks the way.</source>
        <translation>Versperrt den Weg.</translation>
    </message>
    <message>
        <source>Needs a toob, wingz or a spring.</source>
        <translation>Erfordert Toob, Wingz oder Sprungfeder.</translation>
    </message>
    <message>
        <source>Blocks the way. Only wingz cross it.</source>
        <translation>Versperrt den Weg. Nur Wingz kommen hinüber.</translation>
    </message>
    <message>
        <source>Tar, lava or a drop: deadly to enter.</source>
        <translation>Teer, Lava oder ein Abgrund: Betreten ist tödlich.</translation>
    </message>
    <message>
        <source>Gauntletz or an explosion break it. It can hide an item.</source>
        <translation>Gauntletz oder eine Explosion zerschlagen ihn. Er kann einen Gegenstand verstecken.</translation>
    </message>
    <message>
        <source>Covers 3 by 3 tiles and breaks as one. It can hide an item.</source>
        <translation>Bedeckt 3 × 3 Kacheln und zerbricht als Ganzes. Er kann einen Gegenstand verstecken.</translation>
    </message>
    <message>
        <source>Fill colour</source>
        <translation>Füllfarbe</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>Gruntz has no picture for it.</source>
        <translation>Gruntz hat dafür kein Bild.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a tile.</source>
        <translation>„%1“ ist keine Kachelnummer.</translation>
    </message>
    <message>
        <source>The clipboard holds no tiles that fit a map.</source>
        <translation>Die Zwischenablage enthält keine Kacheln, die in eine Karte passen.</translation>
    </message>
    <message>
        <source>the map claims %1 MB when inflated, but Mazewright handles at most %2</source>
        <translation>die Karte hat entpackt angeblich %1 MB, aber Mazewright verarbeitet höchstens %2</translation>
    </message>
    <message>
        <source>the compressed data from offset %1 is damaged, or does not inflate to the stated %2 bytes</source>
        <translation>die komprimierten Daten ab Offset %1 sind beschädigt oder ergeben entpackt nicht die angegebenen %2 Bytes</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>the header of the plane &quot;%1&quot; is damaged</source>
        <translation>der Header der Ebene „%1“ ist beschädigt</translation>
    </message>
    <message>
        <source>a plane&apos;s tiles</source>
        <translation>der Kachelblock einer Ebene</translation>
    </message>
    <message>
        <source>the name of an image set</source>
        <translation>der Name eines Bildsatzes</translation>
    </message>
    <message>
        <source>the tile table</source>
        <translation>die Kacheltabelle</translation>
    </message>
    <message>
        <source>tile %1 has a description of an unknown type</source>
        <translation>Kachel %1 hat eine Beschreibung unbekannten Typs</translation>
    </message>
    <message>
        <source>the map ends within its header of %1 bytes</source>
        <translation>die Karte endet innerhalb ihres Headers von %1 Bytes</translation>
    </message>
    <message>
        <source>a plane&apos;s header</source>
        <translation>der Header einer Ebene</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>1 object</source>
        <translation>1 Objekt</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 Objekte</translation>
    </message>
    <message>
        <source>a map of another game in the same format, so it is not checked</source>
        <translation>eine Karte eines anderen Spiels im selben Format, daher ungeprüft</translation>
    </message>
    <message>
        <source>There is no object %1: the main plane has %2, counted from 0.</source>
        <translation>Es gibt kein Objekt %1: Die Hauptebene hat %2, gezählt ab 0.</translation>
    </message>
    <message>
        <source>This is a map of another game, so only its raw fields can be edited.</source>
        <translation>Diese Karte gehört zu einem anderen Spiel, daher lassen sich nur ihre Rohdaten bearbeiten.</translation>
    </message>
    <message>
        <source>it now has other planes</source>
        <translation>die Karte hat jetzt andere Ebenen</translation>
    </message>
    <message>
        <source>This plane takes only the tiles under &quot;For the back plane&quot;, at the end of the palette.</source>
        <translation>Diese Ebene nimmt nur die Kacheln unter „Für die hintere Ebene“ am Ende der Palette auf.</translation>
    </message>
    <message>
        <source>A map can have from 1 to %1 tiles a side.</source>
        <translation>Eine Karte kann 1 bis %1 Kacheln pro Seite haben.</translation>
    </message>
    <message>
        <source>In tiles.</source>
        <translation>In Kacheln.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>All raw fields</source>
        <translation>Alle Rohdaten</translation>
    </message>
    <message>
        <source>%1 can hold at most %2 characters.</source>
        <translation>„%1“ darf höchstens %2 Zeichen enthalten.</translation>
    </message>
    <message>
        <source>A hazard can have up to %1 waypoints, and none at 0, 0.</source>
        <translation>Eine Gefahr kann bis zu %1 Wegpunkte haben, aber keinen bei 0, 0.</translation>
    </message>
    <message>
        <source>Rubble, or a hole</source>
        <translation>Geröll oder ein Loch</translation>
    </message>
    <message>
        <source>Bare hands</source>
        <translation>Bloße Hände</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Reusable</source>
        <translation>Mehrmals nutzbar</translation>
    </message>
    <message>
        <source>Single use</source>
        <translation>Einmal nutzbar</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>In easy mode</source>
        <translation>Im leichten Modus</translation>
    </message>
    <message>
        <source>In normal mode</source>
        <translation>Im normalen Modus</translation>
    </message>
    <message>
        <source>Puzzle ahead</source>
        <translation>Rätsel voraus</translation>
    </message>
    <message>
        <source>Danger ahead</source>
        <translation>Gefahr voraus</translation>
    </message>
    <message>
        <source>Other remarks</source>
        <translation>Andere Bemerkungen</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertikal</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Hot pink</source>
        <translation>Pink</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Dark blue</source>
        <translation>Dunkelblau</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>Dunkelgrün</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Dark red</source>
        <translation>Dunkelrot</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Dark yellow</source>
        <translation>Dunkelgelb</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Dumb chaser</source>
        <translation>Dummer Verfolger</translation>
    </message>
    <message>
        <source>Smart chaser</source>
        <translation>Schlauer Verfolger</translation>
    </message>
    <message>
        <source>Hit and runner</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Post guard</source>
        <translation>Wachposten</translation>
    </message>
    <message>
        <source>Object guard</source>
        <translation>Objektwächter</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Brick layer</source>
        <translation>Maurer</translation>
    </message>
    <message>
        <source>Gauntletz grunt</source>
        <translation>Gauntletz-Grunt</translation>
    </message>
    <message>
        <source>Goo sucker</source>
        <translation>Glibbersauger</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Buddler</translation>
    </message>
    <message>
        <source>Time bomber</source>
        <translation>Zeitbombenleger</translation>
    </message>
    <message>
        <source>Tool thief</source>
        <translation>Werkzeugdieb</translation>
    </message>
    <message>
        <source>Toyer</source>
        <translation>Spielzeuggeber</translation>
    </message>
    <message>
        <source>Wand grunt</source>
        <translation>Zauberstab-Grunt</translation>
    </message>
    <message>
        <source>Scroll grunt</source>
        <translation>Schriftrollen-Grunt</translation>
    </message>
    <message>
        <source>Player (King)</source>
        <translation>Spieler (King)</translation>
    </message>
    <message>
        <source>Team 1 (Napolean)</source>
        <translation>Team 1 (Napolean)</translation>
    </message>
    <message>
        <source>Team 2 (Patton)</source>
        <translation>Team 2 (Patton)</translation>
    </message>
    <message>
        <source>Team 3 (Viking)</source>
        <translation>Team 3 (Viking)</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Einfrieren</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Resurrection</source>
        <translation>Wiederbelebung</translation>
    </message>
    <message>
        <source>Random toyz</source>
        <translation>Zufallsspielzeug</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportation</translation>
    </message>
    <message>
        <source>Rolling ballz</source>
        <translation>Rollende Kugeln</translation>
    </message>
    <message>
        <source>No spell</source>
        <translation>Kein Zauber</translation>
    </message>
    <message>
        <source>A grunt who is given it plays with it and does nothing else.</source>
        <translation>Ein Grunt, der es bekommt, spielt damit und tut sonst nichts.</translation>
    </message>
    <message>
        <source>Disturbs the other players&apos; screens for a while.</source>
        <translation>Stört eine Zeit lang die Bildschirme der anderen Spieler.</translation>
    </message>
    <message>
        <source>One of the four letters that count in the closing tally.</source>
        <translation>Einer der vier Buchstaben, die in der Schlusswertung zählen.</translation>
    </message>
    <message>
        <source>No tool.</source>
        <translation>Kein Werkzeug.</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bombe</translation>
    </message>
    <message>
        <source>He runs in a straight line and blows up himself and all around him.</source>
        <translation>Er rennt geradeaus und sprengt sich und alles ringsum in die Luft.</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumerang</translation>
    </message>
    <message>
        <source>Hits everyone on its way out and back.</source>
        <translation>Trifft jeden auf dem Hin- und Rückflug.</translation>
    </message>
    <message>
        <source>Brick-laying tools</source>
        <translation>Maurerwerkzeug</translation>
    </message>
    <message>
        <source>Builds stacks of bricks on brick pads.</source>
        <translation>Baut Ziegelstapel auf Ziegelfundamenten.</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Keule</translation>
    </message>
    <message>
        <source>A heavy weapon.</source>
        <translation>Eine schwere Waffe.</translation>
    </message>
    <message>
        <source>Gauntletz</source>
        <translation>Gauntletz</translation>
    </message>
    <message>
        <source>Breaks rocks and bricks.</source>
        <translation>Zerschlagen Felsen und Ziegel.</translation>
    </message>
    <message>
        <source>Boxing glovez</source>
        <translation>Boxhandschuhe</translation>
    </message>
    <message>
        <source>Knocks a grunt back by one tile.</source>
        <translation>Stoßen einen Grunt um eine Kachel zurück.</translation>
    </message>
    <message>
        <source>Goober straw</source>
        <translation>Glibberhalm</translation>
    </message>
    <message>
        <source>Sucks up puddles, from which new grunts are baked.</source>
        <translation>Saugt Pfützen auf, aus denen neue Grunts gebacken werden.</translation>
    </message>
    <message>
        <source>Gravity bootz</source>
        <translation>Schwerkraftstiefel</translation>
    </message>
    <message>
        <source>Spikes do no harm, and nothing knocks him back.</source>
        <translation>Stacheln schaden nicht, und nichts stößt ihn zurück.</translation>
    </message>
    <message>
        <source>Gun hat</source>
        <translation>Kanonenhut</translation>
    </message>
    <message>
        <source>A strong weapon with a long range.</source>
        <translation>Eine starke Waffe mit großer Reichweite.</translation>
    </message>
    <message>
        <source>Sponge gun</source>
        <translation>Schwammkanone</translation>
    </message>
    <message>
        <source>Knocks a grunt back from afar.</source>
        <translation>Stößt einen Grunt aus der Ferne zurück.</translation>
    </message>
    <message>
        <source>Rockz</source>
        <translation>Wurfsteine</translation>
    </message>
    <message>
        <source>Stones to throw.</source>
        <translation>Steine zum Werfen.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Halves the harm of most blows.</source>
        <translation>Halbiert den Schaden der meisten Schläge.</translation>
    </message>
    <message>
        <source>Shovel</source>
        <translation>Schaufel</translation>
    </message>
    <message>
        <source>Turns a mound into a hole, and a hole into a mound.</source>
        <translation>Macht aus einem Erdhügel ein Loch und aus einem Loch einen Erdhügel.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Jumps over one tile of water, spikes, a hole or a drop.</source>
        <translation>Überspringt eine Kachel mit Wasser, Stacheln, Loch oder Abgrund.</translation>
    </message>
    <message>
        <source>Spy gear</source>
        <translation>Spionageausrüstung</translation>
    </message>
    <message>
        <source>Shows brick colours and hidden things, and takes over toy boxes.</source>
        <translation>Zeigt Ziegelfarben und Verstecktes und übernimmt Spielzeugkisten.</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>The strongest hand weapon.</source>
        <translation>Die stärkste Nahkampfwaffe.</translation>
    </message>
    <message>
        <source>Time bombz</source>
        <translation>Zeitbomben</translation>
    </message>
    <message>
        <source>Leaves bombs that explode after a while.</source>
        <translation>Legt Bomben, die nach einer Weile explodieren.</translation>
    </message>
    <message>
        <source>Toob</source>
        <translation>Toob</translation>
    </message>
    <message>
        <source>Swims in water.</source>
        <translation>Ein Reifen zum Schwimmen.</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Casts its spell, at a cost in health.</source>
        <translation>Wirkt seinen Zauber auf Kosten der Gesundheit.</translation>
    </message>
    <message>
        <source>Warpstone piece</source>
        <translation>Warpsteinstück</translation>
    </message>
    <message>
        <source>Carrying it to the fort wins the level.</source>
        <translation>Wer es zur Festung trägt, gewinnt das Level.</translation>
    </message>
    <message>
        <source>Welder&apos;s kit</source>
        <translation>Schweißgerät</translation>
    </message>
    <message>
        <source>Kills from afar with one shot.</source>
        <translation>Tötet aus der Ferne mit einem Schuss.</translation>
    </message>
    <message>
        <source>Wingz</source>
        <translation>Wingz</translation>
    </message>
    <message>
        <source>Flies over water, spikes, holes and drops for a while.</source>
        <translation>Fliegen eine Zeit lang über Wasser, Stacheln, Löcher und Abgründe.</translation>
    </message>
    <message>
        <source>Baby walker</source>
        <translation>Lauflernwagen</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Wasserball</translation>
    </message>
    <message>
        <source>Monster wheel</source>
        <translation>Monsterrad</translation>
    </message>
    <message>
        <source>Go-kart</source>
        <translation>Gokart</translation>
    </message>
    <message>
        <source>Jack-in-the-box</source>
        <translation>Springteufel</translation>
    </message>
    <message>
        <source>Jump rope</source>
        <translation>Springseil</translation>
    </message>
    <message>
        <source>Pogo stick</source>
        <translation>Hüpfstab</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Schriftrolle</translation>
    </message>
    <message>
        <source>A toy that casts its spell once.</source>
        <translation>Ein Spielzeug, das seinen Zauber einmal wirkt.</translation>
    </message>
    <message>
        <source>Squeak toy</source>
        <translation>Quietschtier</translation>
    </message>
    <message>
        <source>Yo-yo</source>
        <translation>Jo-Jo</translation>
    </message>
    <message>
        <source>Brown brick</source>
        <translation>Brauner Ziegel</translation>
    </message>
    <message>
        <source>An ordinary brick.</source>
        <translation>Ein gewöhnlicher Ziegel.</translation>
    </message>
    <message>
        <source>Red brick</source>
        <translation>Roter Ziegel</translation>
    </message>
    <message>
        <source>Breaks the gauntletz that break it.</source>
        <translation>Zerstört die Gauntletz, die ihn zerschlagen.</translation>
    </message>
    <message>
        <source>Blue brick</source>
        <translation>Blauer Ziegel</translation>
    </message>
    <message>
        <source>Teleports the grunts near it when it is broken.</source>
        <translation>Teleportiert die Grunts in der Nähe, wenn er zerschlagen wird.</translation>
    </message>
    <message>
        <source>Gold brick</source>
        <translation>Goldener Ziegel</translation>
    </message>
    <message>
        <source>Gauntletz cannot break it.</source>
        <translation>Gauntletz können ihn nicht zerschlagen.</translation>
    </message>
    <message>
        <source>Black brick</source>
        <translation>Schwarzer Ziegel</translation>
    </message>
    <message>
        <source>Explodes when it is broken.</source>
        <translation>Explodiert, wenn er zerschlagen wird.</translation>
    </message>
    <message>
        <source>Megaphone</source>
        <translation>Megafon</translation>
    </message>
    <message>
        <source>Calls the next item of the megaphone table into the grunt machine.</source>
        <translation>Ruft den nächsten Gegenstand der Megafontabelle in die Grunt-Maschine.</translation>
    </message>
    <message>
        <source>Zap Cola can</source>
        <translation>Dose Zap Cola</translation>
    </message>
    <message>
        <source>Gives a little health.</source>
        <translation>Gibt etwas Gesundheit.</translation>
    </message>
    <message>
        <source>Zap Cola bottle</source>
        <translation>Flasche Zap Cola</translation>
    </message>
    <message>
        <source>Gives half of full health.</source>
        <translation>Gibt die Hälfte der vollen Gesundheit.</translation>
    </message>
    <message>
        <source>Zap Cola keg</source>
        <translation>Fass Zap Cola</translation>
    </message>
    <message>
        <source>Gives full health.</source>
        <translation>Gibt volle Gesundheit.</translation>
    </message>
    <message>
        <source>Invisibility</source>
        <translation>Unsichtbarkeit</translation>
    </message>
    <message>
        <source>Enemies do not sense him.</source>
        <translation>Gegner bemerken ihn nicht.</translation>
    </message>
    <message>
        <source>Super speed</source>
        <translation>Supertempo</translation>
    </message>
    <message>
        <source>He walks twice as fast.</source>
        <translation>Er geht doppelt so schnell.</translation>
    </message>
    <message>
        <source>Invulnerability</source>
        <translation>Unverwundbarkeit</translation>
    </message>
    <message>
        <source>Blows, spikes and explosions do no harm.</source>
        <translation>Schläge, Stacheln und Explosionen schaden nicht.</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Bekehrung</translation>
    </message>
    <message>
        <source>His touch wins enemies over, while his health drains.</source>
        <translation>Seine Berührung lässt Gegner überlaufen, während seine Gesundheit schwindet.</translation>
    </message>
    <message>
        <source>Death touch</source>
        <translation>Todesberührung</translation>
    </message>
    <message>
        <source>His touch kills.</source>
        <translation>Seine Berührung tötet.</translation>
    </message>
    <message>
        <source>Roidz</source>
        <translation>Roidz</translation>
    </message>
    <message>
        <source>His tool needs no time to recharge.</source>
        <translation>Sein Werkzeug braucht keine Zeit zum Aufladen.</translation>
    </message>
    <message>
        <source>Reactive armor</source>
        <translation>Reaktivpanzerung</translation>
    </message>
    <message>
        <source>Returns most of a blow to the attacker.</source>
        <translation>Gibt den Großteil eines Schlags an den Angreifer zurück.</translation>
    </message>
    <message>
        <source>Random colorz</source>
        <translation>Zufallsfarben</translation>
    </message>
    <message>
        <source>Screen shake</source>
        <translation>Bildwackeln</translation>
    </message>
    <message>
        <source>Black screen</source>
        <translation>Schwarzbild</translation>
    </message>
    <message>
        <source>Mini cam</source>
        <translation>Minikamera</translation>
    </message>
    <message>
        <source>Stopwatch</source>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>Adds a minute to the time limit.</source>
        <translation>Verlängert das Zeitlimit um eine Minute.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Counts in the closing tally.</source>
        <translation>Zählt in der Schlusswertung.</translation>
    </message>
    <message>
        <source>Toy box</source>
        <translation>Spielzeugkiste</translation>
    </message>
    <message>
        <source>Its own team takes the toy; any other grunt has to play with it.</source>
        <translation>Das eigene Team nimmt das Spielzeug; jeder andere Grunt muss damit spielen.</translation>
    </message>
    <message>
        <source>Secret letter W</source>
        <translation>Geheimbuchstabe W</translation>
    </message>
    <message>
        <source>Secret letter A</source>
        <translation>Geheimbuchstabe A</translation>
    </message>
    <message>
        <source>Secret letter R</source>
        <translation>Geheimbuchstabe R</translation>
    </message>
    <message>
        <source>Secret letter P</source>
        <translation>Geheimbuchstabe P</translation>
    </message>
    <message>
        <source>Lit time bomb</source>
        <translation>Gezündete Zeitbombe</translation>
    </message>
    <message>
        <source>Explodes soon after it is uncovered.</source>
        <translation>Explodiert kurz nach dem Aufdecken.</translation>
    </message>
    <message>
        <source>Unknown item %1</source>
        <translation>Unbekannter Gegenstand %1</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Hidden item</source>
        <translation>Versteckter Gegenstand</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Object without a logic</source>
        <translation>Objekt ohne Logik</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (versteckt)</translation>
    </message>
    <message>
        <source>Enemy: %1</source>
        <translation>Gegner: %1</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 Kacheln</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Where it stands: column and row.</source>
        <translation>Der Standort: Spalte und Zeile.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>For you; the game ignores it.</source>
        <translation>Für eigene Zwecke; das Spiel ignoriert sie.</translation>
    </message>
    <message>
        <source>Appears when its cover is broken or dug up.</source>
        <translation>Erscheint, wenn die Abdeckung zerschlagen oder aufgegraben wird.</translation>
    </message>
    <message>
        <source>Call order</source>
        <translation>Rufposition</translation>
    </message>
    <message>
        <source>Its place in the megaphone table. Any megaphone that is picked up calls the next item of that table.</source>
        <translation>Der Platz in der Megafontabelle. Jedes aufgehobene Megafon ruft den nächsten Gegenstand dieser Tabelle.</translation>
    </message>
    <message>
        <source>Item called</source>
        <translation>Ruft Gegenstand</translation>
    </message>
    <message>
        <source>What arrives in the grunt machine when this place in the table has its turn.</source>
        <translation>Was in der Grunt-Maschine ankommt, wenn dieser Platz der Tabelle an der Reihe ist.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>A grunt of this team takes the toy; any other has to play with it.</source>
        <translation>Ein Grunt dieses Teams nimmt das Spielzeug; jeder andere muss damit spielen.</translation>
    </message>
    <message>
        <source>Toy inside</source>
        <translation>Spielzeug darin</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Respawn after</source>
        <translation>Wiederkehr nach</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>It returns this long after each pick-up. Less than 2 s traps the grunt.</source>
        <translation>So lange nach jedem Aufheben kehrt der Gegenstand wieder. Weniger als 2 s hält den Grunt fest.</translation>
    </message>
    <message>
        <source>Revealed tile</source>
        <translation>Aufgedeckte Kachel</translation>
    </message>
    <message>
        <source>What the tile becomes. Under a mound, choose ground, or the item will hang over a hole.</source>
        <translation>Was aus der Kachel wird. Unter einem Erdhügel Boden wählen, sonst hängt der Gegenstand über einem Loch.</translation>
    </message>
    <message>
        <source>Under top left</source>
        <translation>Rest oben links</translation>
    </message>
    <message>
        <source>Under top</source>
        <translation>Rest oben</translation>
    </message>
    <message>
        <source>Under top right</source>
        <translation>Rest oben rechts</translation>
    </message>
    <message>
        <source>Under left</source>
        <translation>Rest links</translation>
    </message>
    <message>
        <source>Under centre</source>
        <translation>Rest Mitte</translation>
    </message>
    <message>
        <source>Under right</source>
        <translation>Rest rechts</translation>
    </message>
    <message>
        <source>Under bottom left</source>
        <translation>Rest unten links</translation>
    </message>
    <message>
        <source>Under bottom</source>
        <translation>Rest unten</translation>
    </message>
    <message>
        <source>Under bottom right</source>
        <translation>Rest unten rechts</translation>
    </message>
    <message>
        <source>What this part of the rock becomes.</source>
        <translation>Was aus diesem Teil des Felsens wird.</translation>
    </message>
    <message>
        <source>The number of a message in the game, from 33032 to 33357. A map cannot hold text of its own.</source>
        <translation>Die Nummer einer Meldung im Spiel, von 33032 bis 33357. Eine Karte kann keinen eigenen Text enthalten.</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Hilfetext</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Player sees colour</source>
        <translation>Spieler sieht Farbe</translation>
    </message>
    <message>
        <source>Team %1 sees colour</source>
        <translation>Team %1 sieht Farbe</translation>
    </message>
    <message>
        <source>Other teams see plain brown.</source>
        <translation>Andere Teams sehen nur Braun.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Also decides his colour, and may force his tool.</source>
        <translation>Bestimmt auch seine Farbe und kann sein Werkzeug vorgeben.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>With a toy he starts out playing, and with a powerup under its effect.</source>
        <translation>Mit einem Spielzeug startet er spielend, mit einem Power-up unter dessen Wirkung.</translation>
    </message>
    <message>
        <source>Toy</source>
        <translation>Spielzeug</translation>
    </message>
    <message>
        <source>He carries it.</source>
        <translation>Er trägt es bei sich.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Sense range</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Added to the reach of his tool.</source>
        <translation>Kommt zur Reichweite seines Werkzeugs hinzu.</translation>
    </message>
    <message>
        <source>Guarded tile</source>
        <translation>Bewachte Kachel</translation>
    </message>
    <message>
        <source>He circles it, so its eight neighbours must be walkable.</source>
        <translation>Er umkreist sie, daher müssen ihre acht Nachbarn begehbar sein.</translation>
    </message>
    <message>
        <source>Wanders left</source>
        <translation>Auslauf links</translation>
    </message>
    <message>
        <source>Wanders up</source>
        <translation>Auslauf oben</translation>
    </message>
    <message>
        <source>Wanders right</source>
        <translation>Auslauf rechts</translation>
    </message>
    <message>
        <source>Wanders down</source>
        <translation>Auslauf unten</translation>
    </message>
    <message>
        <source>How far he strolls when idle.</source>
        <translation>Wie weit er umherschlendert, wenn er nichts zu tun hat.</translation>
    </message>
    <message>
        <source>Team if resurrected</source>
        <translation>Wiederbelebt für</translation>
    </message>
    <message>
        <source>Goo</source>
        <translation>Glibber</translation>
    </message>
    <message>
        <source>How much of the well it fills.</source>
        <translation>Wie weit die Pfütze den Brunnen füllt.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>The tiles that it moves. Each gets a trigger that lists this switch.</source>
        <translation>Die Kacheln, die er bewegt. Jede erhält einen Auslöser, der diesen Schalter nennt.</translation>
    </message>
    <message>
        <source>Switches it raises</source>
        <translation>Hebt Schalter</translation>
    </message>
    <message>
        <source>The orange switches that rise when this one is pressed.</source>
        <translation>Die orangen Schalter, die sich heben, wenn dieser gedrückt wird.</translation>
    </message>
    <message>
        <source>Required item</source>
        <translation>Nötiger Gegenstand</translation>
    </message>
    <message>
        <source>Only a grunt who carries it presses the switch.</source>
        <translation>Nur ein Grunt, der ihn trägt, drückt den Schalter.</translation>
    </message>
    <message>
        <source>The switches that drive it.</source>
        <translation>Die Schalter, die ihn steuern.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Time flipped</source>
        <translation>Umschaltdauer</translation>
    </message>
    <message>
        <source>Time unflipped</source>
        <translation>Ruhedauer</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>ebenso lang</translation>
    </message>
    <message>
        <source>Temporary tile</source>
        <translation>Ersatzkachel</translation>
    </message>
    <message>
        <source>Minutes added</source>
        <translation>Zusatzminuten</translation>
    </message>
    <message>
        <source>To the time limit.</source>
        <translation>Kommen zum Zeitlimit hinzu.</translation>
    </message>
    <message>
        <source>Seconds added</source>
        <translation>Zusatzsekunden</translation>
    </message>
    <message>
        <source>Entrance opens at</source>
        <translation>Eingang bei</translation>
    </message>
    <message>
        <source>The way back also leads here.</source>
        <translation>Auch der Rückweg führt hierher.</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>It must not be blocked, deadly, spikes or an arrow.</source>
        <translation>Es darf weder versperrt noch tödlich sein und weder Stacheln noch einen Pfeil haben.</translation>
    </message>
    <message>
        <source>Return opens at</source>
        <translation>Rückweg bei</translation>
    </message>
    <message>
        <source>A teleporter back to the entrance.</source>
        <translation>Ein Teleporter zurück zum Eingang.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Closes after</source>
        <translation>Schließt nach</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>The number of a colour table in the game.</source>
        <translation>Die Nummer einer Farbtabelle im Spiel.</translation>
    </message>
    <message>
        <source>by kind</source>
        <translation>je nach Art</translation>
    </message>
    <message>
        <source>Required tool</source>
        <translation>Nötiges Werkzeug</translation>
    </message>
    <message>
        <source>Required toy</source>
        <translation>Nötiges Spielzeug</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The way that it sets out.</source>
        <translation>Die Richtung beim Start.</translation>
    </message>
    <message>
        <source>Opposite corner</source>
        <translation>Gegenecke</translation>
    </message>
    <message>
        <source>It follows the edge of the rectangle between its own tile and this.</source>
        <translation>Er folgt dem Rand des Rechtecks zwischen seiner eigenen Kachel und dieser.</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Linksherum</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Wegpunkte</translation>
    </message>
    <message>
        <source>Up to 12, visited after its own tile and then round again.</source>
        <translation>Bis zu 12; sie folgen auf die eigene Kachel, dann beginnt die Runde von vorn.</translation>
    </message>
    <message>
        <source>Time per tile</source>
        <translation>Zeit pro Kachel</translation>
    </message>
    <message>
        <source>Wait at each</source>
        <translation>Halt je Wegpunkt</translation>
    </message>
    <message>
        <source>Beams&apos; half turn</source>
        <translation>Halbe Strahlrunde</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>As fast in easy mode</source>
        <translation>Leicht: selbes Tempo</translation>
    </message>
    <message>
        <source>First delay</source>
        <translation>Startverzögerung</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Between bursts.</source>
        <translation>Zwischen den Ausbrüchen.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Time per half turn</source>
        <translation>Zeit je Halbrunde</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Rechtsherum</translation>
    </message>
    <message>
        <source>Starts opposite</source>
        <translation>Startet gegenüber</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Lunte</translation>
    </message>
    <message>
        <source>Voice group</source>
        <translation>Spruchgruppe</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Spruch</translation>
    </message>
    <message>
        <source>0 to 14 for a puzzle, 0 to 9 for danger.</source>
        <translation>0 bis 14 für ein Rätsel, 0 bis 9 für Gefahr.</translation>
    </message>
    <message>
        <source>Reaches left</source>
        <translation>Reichweite links</translation>
    </message>
    <message>
        <source>Reaches up</source>
        <translation>Reichweite oben</translation>
    </message>
    <message>
        <source>Reaches right</source>
        <translation>Reichweite rechts</translation>
    </message>
    <message>
        <source>Reaches down</source>
        <translation>Reichweite unten</translation>
    </message>
    <message>
        <source>The area in which it is set off.</source>
        <translation>Die Fläche, auf der er ausgelöst wird.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>From 0 to 100.</source>
        <translation>Von 0 bis 100.</translation>
    </message>
    <message>
        <source>In pixels of the map. With all four at 0 it is heard everywhere.</source>
        <translation>In Pixeln der Karte. Sind alle vier 0, ist er überall zu hören.</translation>
    </message>
    <message>
        <source>Heard from x</source>
        <translation>Hörbar ab x</translation>
    </message>
    <message>
        <source>Heard from y</source>
        <translation>Hörbar ab y</translation>
    </message>
    <message>
        <source>Heard up to x</source>
        <translation>Hörbar bis x</translation>
    </message>
    <message>
        <source>Heard up to y</source>
        <translation>Hörbar bis y</translation>
    </message>
    <message>
        <source>Shortest time on</source>
        <translation>Kürzeste Dauer</translation>
    </message>
    <message>
        <source>continuous</source>
        <translation>durchgehend</translation>
    </message>
    <message>
        <source>Longest time on</source>
        <translation>Längste Dauer</translation>
    </message>
    <message>
        <source>Shortest time off</source>
        <translation>Kürzeste Pause</translation>
    </message>
    <message>
        <source>Longest time off</source>
        <translation>Längste Pause</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>If empty, the frames are shown in turn.</source>
        <translation>Wenn leer, werden die Einzelbilder der Reihe nach gezeigt.</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Nicht gezeichnet</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Kopfüber</translation>
    </message>
    <message>
        <source>Flashing</source>
        <translation>Blinkend</translation>
    </message>
    <message>
        <source>%3 lost his tool at %1, %2: %4</source>
        <translation>%3 hat bei %1, %2 sein Werkzeug verloren: %4</translation>
    </message>
    <message>
        <source>he drowned</source>
        <translation>er ist ertrunken</translation>
    </message>
    <message>
        <source>he was crushed</source>
        <translation>er wurde zerquetscht</translation>
    </message>
    <message>
        <source>he fell in</source>
        <translation>er ist hineingefallen</translation>
    </message>
    <message>
        <source>the spikes wore him down</source>
        <translation>die Stacheln haben ihn aufgerieben</translation>
    </message>
    <message>
        <source>an arrow sent him off the map</source>
        <translation>ein Pfeil hat ihn von der Karte geschickt</translation>
    </message>
    <message>
        <source>he was squashed</source>
        <translation>er wurde platt gedrückt</translation>
    </message>
    <message>
        <source>his bomb went off</source>
        <translation>seine Bombe ist hochgegangen</translation>
    </message>
    <message>
        <source>The help book at %1, %2 shows text %3, and the game pauses</source>
        <translation>Das Hilfebuch bei %1, %2 zeigt Text %3, und das Spiel pausiert</translation>
    </message>
    <message>
        <source>The teleporter could not deliver to %1, %2</source>
        <translation>Der Teleporter konnte niemanden nach %1, %2 bringen</translation>
    </message>
    <message>
        <source>conversion drained him</source>
        <translation>die Bekehrung hat ihn ausgezehrt</translation>
    </message>
    <message>
        <source>%1 has worn off for %2</source>
        <translation>Die Wirkung von „%1“ ist für %2 vorbei</translation>
    </message>
    <message>
        <source>%3 died at %1, %2: %4</source>
        <translation>%3 ist bei %1, %2 gestorben: %4</translation>
    </message>
    <message>
        <source>The grunt who carried the warpstone has died.</source>
        <translation>Der Grunt, der den Warpstein trug, ist gestorben.</translation>
    </message>
    <message>
        <source>Megaphone at %1, %2 called a random item</source>
        <translation>Megafon bei %1, %2 hat einen Zufallsgegenstand gerufen</translation>
    </message>
    <message>
        <source>Megaphone at %1, %2 did nothing: as documented, one of order 0 stops them all</source>
        <translation>Megafon bei %1, %2 ohne Wirkung: Laut Dokumentation legt eines mit Rufposition 0 alle lahm</translation>
    </message>
    <message>
        <source>Megaphone at %1, %2 did nothing: a call without an item has jammed the machine</source>
        <translation>Megafon bei %1, %2 ohne Wirkung: Ein Ruf ohne Gegenstand hat die Maschine blockiert</translation>
    </message>
    <message>
        <source>Megaphone at %1, %2 did nothing: there is nothing left to call</source>
        <translation>Megafon bei %1, %2 ohne Wirkung: Es gibt nichts mehr zu rufen</translation>
    </message>
    <message>
        <source>Megaphone at %1, %2 called %3, order %4 of %5</source>
        <translation>Megafon bei %1, %2 hat „%3“ gerufen, Position %4 von %5</translation>
    </message>
    <message>
        <source>The grunt machine delivered: %1</source>
        <translation>Die Grunt-Maschine hat geliefert: %1</translation>
    </message>
    <message>
        <source>The shelf was full, so this was destroyed: %1</source>
        <translation>Das Regal war voll, daher wurde dies zerstört: %1</translation>
    </message>
    <message>
        <source>he is not the player&apos;s</source>
        <translation>er gehört nicht dem Spieler</translation>
    </message>
    <message>
        <source>he is swimming or flying</source>
        <translation>er schwimmt oder fliegt</translation>
    </message>
    <message>
        <source>he takes nothing under %1</source>
        <translation>unter der Wirkung von „%1“ nimmt er nichts an</translation>
    </message>
    <message>
        <source>he carries the warpstone</source>
        <translation>er trägt den Warpstein</translation>
    </message>
    <message>
        <source>only a brick layer takes bricks</source>
        <translation>nur ein Maurer nimmt Ziegel an</translation>
    </message>
    <message>
        <source>%3 has to play at %1, %2: %4</source>
        <translation>%3 muss bei %1, %2 spielen: %4</translation>
    </message>
    <message>
        <source>%3 took this at %1, %2: %4</source>
        <translation>%3 hat bei %1, %2 aufgehoben: %4</translation>
    </message>
    <message>
        <source>he is dead</source>
        <translation>er ist tot</translation>
    </message>
    <message>
        <source>that is not on the shelf</source>
        <translation>das liegt nicht im Regal</translation>
    </message>
    <message>
        <source>%1 refuses: %2</source>
        <translation>%1 weigert sich: %2</translation>
    </message>
    <message>
        <source>The toy box at %1, %2 vanished with its ground</source>
        <translation>Die Spielzeugkiste bei %1, %2 ist mit ihrem Boden verschwunden</translation>
    </message>
    <message>
        <source>he is picking something up</source>
        <translation>er hebt gerade etwas auf</translation>
    </message>
    <message>
        <source>he is playing with a toy</source>
        <translation>er spielt gerade mit einem Spielzeug</translation>
    </message>
    <message>
        <source>he is being teleported</source>
        <translation>er wird gerade teleportiert</translation>
    </message>
    <message>
        <source>he is running with a lit bomb</source>
        <translation>er rennt mit einer gezündeten Bombe</translation>
    </message>
    <message>
        <source>he is on an arrow</source>
        <translation>er steht auf einem Pfeil</translation>
    </message>
    <message>
        <source>he has no toy</source>
        <translation>er hat kein Spielzeug</translation>
    </message>
    <message>
        <source>that grunt cannot be given a toy</source>
        <translation>diesem Grunt lässt sich kein Spielzeug geben</translation>
    </message>
    <message>
        <source>a toy box needs a free tile that is not blocked, deadly or an arrow</source>
        <translation>eine Spielzeugkiste braucht eine freie Kachel, die weder versperrt noch tödlich noch ein Pfeil ist</translation>
    </message>
    <message>
        <source>he has no tool to use</source>
        <translation>er hat kein benutzbares Werkzeug</translation>
    </message>
    <message>
        <source>a bomb is aimed along a row, a column or a diagonal</source>
        <translation>mit einer Bombe wird entlang einer Zeile, Spalte oder Diagonale gezielt</translation>
    </message>
    <message>
        <source>his tool does nothing there: %1</source>
        <translation>sein Werkzeug bewirkt dort nichts: %1</translation>
    </message>
    <message>
        <source>that is off the map</source>
        <translation>das liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>%3 stopped at %1, %2: %4</source>
        <translation>%3 ist bei %1, %2 stehen geblieben: %4</translation>
    </message>
    <message>
        <source>%3 put down a toy box at %1, %2: %4</source>
        <translation>%3 hat bei %1, %2 eine Spielzeugkiste abgestellt: %4</translation>
    </message>
    <message>
        <source>there is no way on</source>
        <translation>es geht nicht weiter</translation>
    </message>
    <message>
        <source>another grunt is in the way</source>
        <translation>ein anderer Grunt steht im Weg</translation>
    </message>
    <message>
        <source>the way is blocked</source>
        <translation>der Weg ist versperrt</translation>
    </message>
    <message>
        <source>that tile is blocked</source>
        <translation>diese Kachel ist versperrt</translation>
    </message>
    <message>
        <source>there is no way there</source>
        <translation>dorthin führt kein Weg</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>A grunt cannot start at %1, %2: the tile must be free, and not blocked, deadly, spikes or an arrow.</source>
        <translation>Bei %1, %2 kann kein Grunt starten: Die Kachel muss frei sein, weder versperrt noch tödlich, ohne Stacheln und ohne Pfeil.</translation>
    </message>
    <message>
        <source>The player has no grunt. Place one, or use Play from Here.</source>
        <translation>Der Spieler hat keinen Grunt. Einen platzieren oder „Ab hier spielen“ verwenden.</translation>
    </message>
    <message>
        <source>&quot;tool&quot; must be 0 to 22, and &quot;toy&quot; 0 or 23 to 32.</source>
        <translation>„tool“ muss 0 bis 22 sein und „toy“ 0 oder 23 bis 32.</translation>
    </message>
    <message>
        <source>This is a map of another game, so it cannot be played.</source>
        <translation>Diese Karte gehört zu einem anderen Spiel und lässt sich daher nicht spielen.</translation>
    </message>
    <message>
        <source>The warpstone has reached the fort.</source>
        <translation>Der Warpstein hat die Festung erreicht.</translation>
    </message>
    <message>
        <source>No grunt of the player is left.</source>
        <translation>Der Spieler hat keinen Grunt mehr.</translation>
    </message>
    <message>
        <source>his fort has fallen</source>
        <translation>seine Festung ist gefallen</translation>
    </message>
    <message>
        <source>The last team left: %1.</source>
        <translation>Das letzte verbliebene Team: %1.</translation>
    </message>
    <message>
        <source>The real game would stop here: %1</source>
        <translation>Das Originalspiel würde hier abbrechen: %1</translation>
    </message>
    <message>
        <source>Grunt %1</source>
        <translation>Grunt %1</translation>
    </message>
    <message>
        <source>Enemy %1</source>
        <translation>Gegner %1</translation>
    </message>
    <message>
        <source>The time has run out.</source>
        <translation>Die Zeit ist abgelaufen.</translation>
    </message>
    <message>
        <source>The target at %1, %2 cannot flip, so the switch&apos;s later targets stay as they are</source>
        <translation>Das Ziel bei %1, %2 kann nicht umschalten, daher bleiben die weiteren Ziele des Schalters unverändert</translation>
    </message>
    <message>
        <source>the switch has no TileTriggerSwitch object</source>
        <translation>der Schalter hat kein TileTriggerSwitch-Objekt</translation>
    </message>
    <message>
        <source>no trigger lists the switch</source>
        <translation>kein Auslöser nennt den Schalter</translation>
    </message>
    <message>
        <source>the switch&apos;s ID or tile coordinates are not those of its tile</source>
        <translation>ID oder Kachelkoordinaten des Schalters passen nicht zu seiner Kachel</translation>
    </message>
    <message>
        <source>%3 pressed the switch at %1, %2</source>
        <translation>%3 hat den Schalter bei %1, %2 gedrückt</translation>
    </message>
    <message>
        <source>The checkpoint flag at %1, %2 has risen</source>
        <translation>Die Checkpoint-Flagge bei %1, %2 wurde gehisst</translation>
    </message>
    <message>
        <source>A secret teleporter opened at %1, %2</source>
        <translation>Bei %1, %2 hat sich ein Geheimteleporter geöffnet</translation>
    </message>
    <message>
        <source>%3 is teleported to %1, %2</source>
        <translation>%3 wird nach %1, %2 teleportiert</translation>
    </message>
    <message>
        <source>The teleporter at %1, %2 has closed</source>
        <translation>Der Teleporter bei %1, %2 hat sich geschlossen</translation>
    </message>
    <message>
        <source>tile %1 does not exist</source>
        <translation>Kachel %1 gibt es nicht</translation>
    </message>
    <message>
        <source>Uncovered at %1, %2: %3</source>
        <translation>Bei %1, %2 aufgedeckt: %3</translation>
    </message>
    <message>
        <source>the giant rock has no GiantRock object</source>
        <translation>der Riesenfels hat kein GiantRock-Objekt</translation>
    </message>
    <message>
        <source>the bricks have no Brickz object</source>
        <translation>die Ziegel haben kein Brickz-Objekt</translation>
    </message>
    <message>
        <source>A blue brick teleported %3 to %1, %2</source>
        <translation>Ein blauer Ziegel hat %3 nach %1, %2 teleportiert</translation>
    </message>
    <message>
        <source>The gold brick at %1, %2 held</source>
        <translation>Der goldene Ziegel bei %1, %2 hat gehalten</translation>
    </message>
    <message>
        <source>The red brick at %1, %2 broke the gauntletz</source>
        <translation>Der rote Ziegel bei %1, %2 hat die Gauntletz zerstört</translation>
    </message>
    <message>
        <source>Spy gear shows that something is hidden at %1, %2</source>
        <translation>Die Spionageausrüstung zeigt, dass bei %1, %2 etwas versteckt ist</translation>
    </message>
    <message>
        <source>The toy box at %1, %2 now belongs to %3</source>
        <translation>Die Spielzeugkiste bei %1, %2 hat einen neuen Besitzer: %3</translation>
    </message>
    <message>
        <source>The well is %1 % full</source>
        <translation>Der Brunnen ist zu %1 % voll</translation>
    </message>
    <message>
        <source>Explosion at %1, %2</source>
        <translation>Explosion bei %1, %2</translation>
    </message>
    <message>
        <source>he was blown up</source>
        <translation>er wurde in die Luft gesprengt</translation>
    </message>
    <message>
        <source>The time bomb at %1, %2 vanished with its ground</source>
        <translation>Die Zeitbombe bei %1, %2 ist mit ihrem Boden verschwunden</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>In UTF-8 umwandeln</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, and the game will not find its grid</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Markierung, daher findet das Spiel ihr Raster nicht</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, and the game will misread its first lines</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Markierung, daher liest das Spiel ihre ersten Zeilen falsch</translation>
    </message>
    <message>
        <source>The file is stored as %1, but the game reads only UTF-8</source>
        <translation>Die Datei ist als %1 gespeichert, aber das Spiel liest nur UTF-8</translation>
    </message>
    <message>
        <source>Complete the castle</source>
        <translation>Burg vervollständigen</translation>
    </message>
    <message>
        <source>Remove the pieces</source>
        <translation>Teile entfernen</translation>
    </message>
    <message>
        <source>A castle is not 2 × 2 cells; the game may not draw it, but ghosts still come out</source>
        <translation>Eine Burg misst nicht 2 × 2 Felder; das Spiel zeichnet sie vielleicht nicht, aber Geister kommen trotzdem heraus</translation>
    </message>
    <message>
        <source>The game&apos;s manual allows at most %1 castles</source>
        <translation>Das Handbuch des Spiels erlaubt höchstens %1 Burgen</translation>
    </message>
    <message>
        <source>%1 never comes out of a castle, since no release time is set</source>
        <translation>%1 kommt nie aus einer Burg, da keine Freilassungszeit festgelegt ist</translation>
    </message>
    <message>
        <source>%1: castles are to keep up to %2, but there is no castle</source>
        <translation>%1: Burgen sollen auf bis zu %2 auffüllen, aber es gibt keine Burg</translation>
    </message>
    <message>
        <source>%1 will crash the game: agility is below 0</source>
        <translation>%1 bringt das Spiel zum Absturz: Die Agilität liegt unter 0</translation>
    </message>
    <message>
        <source>The game cannot move %1 properly at speed %2</source>
        <translation>Das Spiel kann „%1“ bei Tempo %2 nicht richtig bewegen</translation>
    </message>
    <message>
        <source>%1 has speed %2, which the game plays as %3</source>
        <translation>%1 hat Tempo %2, was das Spiel als %3 behandelt</translation>
    </message>
    <message>
        <source>Perry will crash the game: he has peas to lay, but his pea frequency is 0</source>
        <translation>Perry bringt das Spiel zum Absturz: Er hat Erbsen zu legen, aber seine Erbsenhäufigkeit ist 0</translation>
    </message>
    <message>
        <source>The game&apos;s manual says that Zarathustra survives bombs and mines, but in the game he does not</source>
        <translation>Laut Handbuch des Spiels überlebt Zarathustra Bomben und Minen, im Spiel aber nicht</translation>
    </message>
    <message>
        <source>No ghost is set to come out of the castle</source>
        <translation>Kein Geist ist so eingestellt, dass er aus der Burg kommt</translation>
    </message>
    <message>
        <source>Let it release Hanky</source>
        <translation>Hanky freilassen</translation>
    </message>
    <message>
        <source>%1 is %2, but a level needs at least one cell</source>
        <translation>%1 ist %2, aber ein Level braucht mindestens ein Feld</translation>
    </message>
    <message>
        <source>The level is %1 × %2; the game&apos;s manual allows 50 × 50, though larger levels run</source>
        <translation>Das Level misst %1 × %2; das Handbuch des Spiels erlaubt 50 × 50, größere Level laufen aber</translation>
    </message>
    <message>
        <source>Rows are up to %1 cells long, but the game drops what lies beyond the width of %2</source>
        <translation>Zeilen sind bis zu %1 Felder lang, aber das Spiel verwirft alles jenseits der Breite %2</translation>
    </message>
    <message>
        <source>Trim the rows</source>
        <translation>Zeilen kürzen</translation>
    </message>
    <message>
        <source>Some rows are shorter than the level; the game fills them with floor</source>
        <translation>Manche Zeilen sind kürzer als das Level; das Spiel füllt sie mit Boden auf</translation>
    </message>
    <message>
        <source>Pad the rows</source>
        <translation>Zeilen auffüllen</translation>
    </message>
    <message>
        <source>The grid has %1 rows, but the game drops those beyond the height of %2</source>
        <translation>Das Raster hat %1 Zeilen, aber das Spiel verwirft alle jenseits der Höhe %2</translation>
    </message>
    <message>
        <source>Drop the extra rows</source>
        <translation>Überzählige Zeilen entfernen</translation>
    </message>
    <message>
        <source>The grid has only %1 of its %2 rows; the game fills the rest with floor</source>
        <translation>Das Raster hat nur %1 seiner %2 Zeilen; das Spiel füllt den Rest mit Boden auf</translation>
    </message>
    <message>
        <source>Add rows of floor</source>
        <translation>Bodenzeilen hinzufügen</translation>
    </message>
    <message>
        <source>The game finds no grid and crashes: the block on line %1 swallows it</source>
        <translation>Das Spiel findet kein Raster und stürzt ab: Der Block in Zeile %1 verschluckt es</translation>
    </message>
    <message>
        <source>The level has no grid, so the game crashes</source>
        <translation>Das Level hat kein Raster, daher stürzt das Spiel ab</translation>
    </message>
    <message>
        <source>Add an empty grid</source>
        <translation>Leeres Raster hinzufügen</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>„%1“ auf %2 setzen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which the game takes for off; only 1 is on</source>
        <translation>%1 ist „%2“, was das Spiel als „aus“ liest; nur 1 heißt „ein“</translation>
    </message>
    <message>
        <source>McMinos cannot walk at speed %1</source>
        <translation>McMinos kann bei Tempo %1 nicht gehen</translation>
    </message>
    <message>
        <source>The game cannot move McMinos properly at speed %1</source>
        <translation>Das Spiel kann McMinos bei Tempo %1 nicht richtig bewegen</translation>
    </message>
    <message>
        <source>%1 lets the game show only %2 of %3 cells at once</source>
        <translation>Wegen %1 zeigt das Spiel nur %2 von %3 Feldern auf einmal</translation>
    </message>
    <message>
        <source>The game has no background &quot;%1&quot; and shows pavement</source>
        <translation>Das Spiel hat keinen Hintergrund „%1“ und zeigt Pflaster</translation>
    </message>
    <message>
        <source>Restart mode %1 is not documented; in the game the ghosts stay where they are</source>
        <translation>Neustartmodus %1 ist nicht dokumentiert; im Spiel bleiben die Geister, wo sie sind</translation>
    </message>
    <message>
        <source>The game plays restart mode %1 as mode %2</source>
        <translation>Das Spiel behandelt Neustartmodus %1 wie Modus %2</translation>
    </message>
    <message>
        <source>The game ignores the time limit</source>
        <translation>Das Spiel ignoriert das Zeitlimit</translation>
    </message>
    <message>
        <source>The game ignores &quot;Start mirrored&quot;; a mirror tile works</source>
        <translation>Das Spiel ignoriert „Gespiegelt starten“; eine Spiegelkachel funktioniert</translation>
    </message>
    <message>
        <source>Use the file&apos;s name</source>
        <translation>Dateinamen verwenden</translation>
    </message>
    <message>
        <source>The level has no English title, so the game shows the file&apos;s name</source>
        <translation>Das Level hat keinen englischen Titel, daher zeigt das Spiel den Dateinamen</translation>
    </message>
    <message>
        <source>The game&apos;s manual asks for _ instead of spaces in the author&apos;s name</source>
        <translation>Das Handbuch des Spiels verlangt im Autorennamen _ statt Leerzeichen</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>The menu icon has no frame &quot;%1&quot;, so the game crashes</source>
        <translation>Das Menüsymbol hat kein Einzelbild „%1“, daher stürzt das Spiel ab</translation>
    </message>
    <message>
        <source>Drop the frame</source>
        <translation>Einzelbild weglassen</translation>
    </message>
    <message>
        <source>The game has no menu icon &quot;%1&quot;</source>
        <translation>Das Spiel hat kein Menüsymbol „%1“</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>Add the colon</source>
        <translation>Doppelpunkt ergänzen</translation>
    </message>
    <message>
        <source>Join it to the story</source>
        <translation>An die Geschichte anfügen</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Zum Kommentar machen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no colon, so the game skips everything from there to the next #</source>
        <translation>„%1“ hat keinen Doppelpunkt, daher überspringt das Spiel alles von dort bis zum nächsten #</translation>
    </message>
    <message>
        <source>&quot;%1&quot; opens a block that swallows the entries from line %2</source>
        <translation>„%1“ öffnet einen Block, der die Einträge ab Zeile %2 verschluckt</translation>
    </message>
    <message>
        <source>The block %1 has no closing #</source>
        <translation>Dem Block %1 fehlt das abschließende #</translation>
    </message>
    <message>
        <source>Add the #</source>
        <translation># ergänzen</translation>
    </message>
    <message>
        <source>Keep all of it</source>
        <translation>Alles behalten</translation>
    </message>
    <message>
        <source>The game cuts %1 at its second colon and reads only &quot;%2&quot;</source>
        <translation>Das Spiel schneidet %1 am zweiten Doppelpunkt ab und liest nur „%2“</translation>
    </message>
    <message>
        <source>The game does not know the key &quot;%1&quot;</source>
        <translation>Das Spiel kennt das Schlüsselwort „%1“ nicht</translation>
    </message>
    <message>
        <source>The game no longer uses %1</source>
        <translation>Das Spiel verwendet %1 nicht mehr</translation>
    </message>
    <message>
        <source>The game never shows %1: its only languages are &quot;en&quot; and &quot;de&quot;</source>
        <translation>Das Spiel zeigt %1 nie: Seine einzigen Sprachen sind „en“ und „de“</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not a whole number, so the game crashes as it starts</source>
        <translation>%1 ist „%2“ und keine ganze Zahl, daher stürzt das Spiel beim Start ab</translation>
    </message>
    <message>
        <source>%1 is given more than once with different values; the last one counts</source>
        <translation>%1 ist mehrfach mit verschiedenen Werten angegeben; der letzte zählt</translation>
    </message>
    <message>
        <source>%1 is given more than once</source>
        <translation>%1 ist mehrfach angegeben</translation>
    </message>
    <message>
        <source>Keep the last</source>
        <translation>Letzten behalten</translation>
    </message>
    <message>
        <source>Remove the empty %1</source>
        <translation>Leeren Eintrag %1 entfernen</translation>
    </message>
    <message>
        <source>End %1 with a #</source>
        <translation>%1 mit # abschließen</translation>
    </message>
    <message>
        <source>Place him</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>McMinos is missing, so the game crashes</source>
        <translation>McMinos fehlt, daher stürzt das Spiel ab</translation>
    </message>
    <message>
        <source>McMinos is placed %1 times; only the last one counts</source>
        <translation>McMinos ist %1-mal platziert; nur der letzte zählt</translation>
    </message>
    <message>
        <source>Replace with ß</source>
        <translation>Durch ß ersetzen</translation>
    </message>
    <message>
        <source>Replace with floor</source>
        <translation>Durch Boden ersetzen</translation>
    </message>
    <message>
        <source>The game no longer has the tile &quot;%1&quot; and plays it as floor</source>
        <translation>Das Spiel hat die Kachel „%1“ nicht mehr und behandelt sie als Boden</translation>
    </message>
    <message>
        <source>The game does not know the tile %1 and plays it as floor</source>
        <translation>Das Spiel kennt die Kachel %1 nicht und behandelt sie als Boden</translation>
    </message>
    <message>
        <source>The game shows invisible walls as ordinary walls</source>
        <translation>Das Spiel zeigt unsichtbare Wände als gewöhnliche Wände</translation>
    </message>
    <message>
        <source>Make them ordinary</source>
        <translation>Zu gewöhnlichen Wänden machen</translation>
    </message>
    <message>
        <source>There are no peas and no rock targets, so the level is won at once</source>
        <translation>Es gibt weder Erbsen noch Felsziele, daher ist das Level sofort gewonnen</translation>
    </message>
    <message>
        <source>The level cannot be won: it has fewer rocks (%1) than rock targets (%2)</source>
        <translation>Das Level ist nicht zu gewinnen: Es hat weniger Felsen (%1) als Felsziele (%2)</translation>
    </message>
    <message>
        <source>A single warp hole leads nowhere</source>
        <translation>Ein einzelnes Wurmloch führt nirgendwohin</translation>
    </message>
    <message>
        <source>There is a closed door but no key</source>
        <translation>Es gibt eine geschlossene Tür, aber keinen Schlüssel</translation>
    </message>
    <message>
        <source>Indestructible walls keep McMinos from some peas or rock targets</source>
        <translation>Unzerstörbare Wände trennen McMinos von manchen Erbsen oder Felszielen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written as a key.</source>
        <translation>„%1“ lässt sich nicht als Schlüsselwort schreiben.</translation>
    </message>
    <message>
        <source>%1 runs on into the entries from line %2. Fix that problem first.</source>
        <translation>%1 reicht in die Einträge ab Zeile %2 hinein. Zuerst dieses Problem beheben.</translation>
    </message>
    <message>
        <source>The level has no valid size. Fix that problem first.</source>
        <translation>Das Level hat keine gültige Größe. Zuerst dieses Problem beheben.</translation>
    </message>
    <message>
        <source>A row cannot begin with #, since that ends the grid.</source>
        <translation>Eine Zeile darf nicht mit # beginnen, denn das beendet das Raster.</translation>
    </message>
    <message>
        <source>A line break or a zero byte cannot be a tile.</source>
        <translation>Ein Zeilenumbruch oder Nullbyte kann keine Kachel sein.</translation>
    </message>
    <message>
        <source>Width and height must be from 1 to %1.</source>
        <translation>Breite und Höhe müssen zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>A block has swallowed the level&apos;s grid. Fix that problem first.</source>
        <translation>Ein Block hat das Raster des Levels verschluckt. Zuerst dieses Problem beheben.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast (2×)</source>
        <translation>Schnell (2×)</translation>
    </message>
    <message>
        <source>Very fast (4×)</source>
        <translation>Sehr schnell (4×)</translation>
    </message>
    <message>
        <source>Too fast for the game (8×)</source>
        <translation>Zu schnell fürs Spiel (8×)</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Who made the level. By custom, _ stands for a space.</source>
        <translation>Wer das Level gebaut hat. Üblicherweise steht _ für ein Leerzeichen.</translation>
    </message>
    <message>
        <source>Menu icon</source>
        <translation>Menüsymbol</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfläche</translation>
    </message>
    <message>
        <source>The game&apos;s manual allows up to 50. Tiles beyond it stay in the file but are not played.</source>
        <translation>Das Handbuch des Spiels erlaubt bis zu 50. Kacheln außerhalb bleiben in der Datei, spielen aber nicht mit.</translation>
    </message>
    <message>
        <source>Wrap sideways</source>
        <translation>Umlauf seitlich</translation>
    </message>
    <message>
        <source>Whoever leaves on the left comes in on the right, and the other way round.</source>
        <translation>Wer links hinausgeht, kommt rechts herein und umgekehrt.</translation>
    </message>
    <message>
        <source>Wrap vertically</source>
        <translation>Umlauf vertikal</translation>
    </message>
    <message>
        <source>Whoever leaves at the top comes in at the bottom, and the other way round.</source>
        <translation>Wer oben hinausgeht, kommt unten herein und umgekehrt.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>What the floor looks like.</source>
        <translation>Wie der Boden aussieht.</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Amoeboid</source>
        <translation>Amöboid</translation>
    </message>
    <message>
        <source>McMinos</source>
        <translation>McMinos</translation>
    </message>
    <message>
        <source>His speed before pills and speed-up fields. Normal is just under two cells a second.</source>
        <translation>Sein Tempo ohne Pillen und Tempofelder. Normal sind knapp zwei Felder pro Sekunde.</translation>
    </message>
    <message>
        <source>After a death</source>
        <translation>Nach dem Tod</translation>
    </message>
    <message>
        <source>All go to their starts</source>
        <translation>Alle zurück zum Start</translation>
    </message>
    <message>
        <source>Level starts afresh</source>
        <translation>Level beginnt von vorn</translation>
    </message>
    <message>
        <source>Ghosts are cleared</source>
        <translation>Geister verschwinden</translation>
    </message>
    <message>
        <source>The game ignores this. A play-test follows it when the rules are as documented.</source>
        <translation>Das Spiel ignoriert dies. Ein Testspiel beachtet es mit den Regeln „Wie dokumentiert“.</translation>
    </message>
    <message>
        <source>Start mirrored</source>
        <translation>Gespiegelt starten</translation>
    </message>
    <message>
        <source>Castles keep</source>
        <translation>Burgen füllen auf</translation>
    </message>
    <message>
        <source>Castles release another ghost of this kind while there are fewer than this. Ghosts that you place count, but are not limited.</source>
        <translation>Burgen lassen einen weiteren Geist dieser Art frei, solange es weniger als diese Anzahl gibt. Selbst platzierte Geister zählen mit, sind aber nicht begrenzt.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>Release after</source>
        <translation>Freilassen nach</translation>
    </message>
    <message>
        <source>How long a castle waits before it releases a ghost of this kind.</source>
        <translation>Wie lange eine Burg wartet, bis sie einen Geist dieser Art freilässt.</translation>
    </message>
    <message>
        <source>Normal is just under two cells a second.</source>
        <translation>Normal sind knapp zwei Felder pro Sekunde.</translation>
    </message>
    <message>
        <source>Blunders</source>
        <translation>Irrt sich</translation>
    </message>
    <message>
        <source>How often it takes a random turn instead of the best one. The game calls this agility.</source>
        <translation>Wie oft der Geist zufällig abbiegt, statt den besten Weg zu nehmen. Das Spiel nennt das Agilität.</translation>
    </message>
    <message>
        <source>Crosses walls</source>
        <translation>Geht durch Wände</translation>
    </message>
    <message>
        <source>How often ordinary walls do not block its next move.</source>
        <translation>Wie oft gewöhnliche Wände seinen nächsten Zug nicht aufhalten.</translation>
    </message>
    <message>
        <source>Peas to lay</source>
        <translation>Erbsenvorrat</translation>
    </message>
    <message>
        <source>The most peas that all Perrys together lay.</source>
        <translation>Wie viele Erbsen alle Perrys zusammen höchstens legen.</translation>
    </message>
    <message>
        <source>Pea frequency</source>
        <translation>Erbsenhäufigkeit</translation>
    </message>
    <message>
        <source>On how many free cells he lays a pea. It must be set if he has peas to lay, or the game crashes.</source>
        <translation>Auf wie viele freie Felder er eine Erbse legt. Muss festgelegt sein, wenn er Erbsen zu legen hat, sonst stürzt das Spiel ab.</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht festgelegt</translation>
    </message>
    <message>
        <source>View and numbering</source>
        <translation>Ansicht und Nummerierung</translation>
    </message>
    <message>
        <source>The most cells that the game shows at once.</source>
        <translation>Wie viele Felder das Spiel höchstens auf einmal zeigt.</translation>
    </message>
    <message>
        <source>View width</source>
        <translation>Ansichtsbreite</translation>
    </message>
    <message>
        <source>View height</source>
        <translation>Ansichtshöhe</translation>
    </message>
    <message>
        <source>For your own records. The game ignores it.</source>
        <translation>Für eigene Zwecke. Das Spiel ignoriert es.</translation>
    </message>
    <message>
        <source>Level number</source>
        <translation>Levelnummer</translation>
    </message>
    <message>
        <source>Shown number</source>
        <translation>Gezeigte Nummer</translation>
    </message>
    <message>
        <source>Game version</source>
        <translation>Spielversion</translation>
    </message>
    <message>
        <source>No longer used</source>
        <translation>Nicht mehr verwendet</translation>
    </message>
    <message>
        <source>From an older version of the game. It is now ignored.</source>
        <translation>Aus einer älteren Version des Spiels. Wird heute ignoriert.</translation>
    </message>
    <message>
        <source>Level code</source>
        <translation>Levelcode</translation>
    </message>
    <message>
        <source>Shareware note</source>
        <translation>Shareware-Notiz</translation>
    </message>
    <message>
        <source>Once the least and most that could be carried into the level. It is now ignored.</source>
        <translation>Früher die Mindest- und Höchstmenge, die sich ins Level mitnehmen ließ. Wird heute ignoriert.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bomben</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dynamit</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Chocolate</source>
        <translation>Schokolade</translation>
    </message>
    <message>
        <source>Medicine</source>
        <translation>Medizin</translation>
    </message>
    <message>
        <source>Umbrellas</source>
        <translation>Schirme</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>German story</source>
        <translation>Geschichte (dt.)</translation>
    </message>
    <message>
        <source>Story in &quot;%1&quot;</source>
        <translation>Geschichte („%1“)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Shown in the game&apos;s menu and before the level starts.</source>
        <translation>Erscheint im Menü des Spiels und vor Beginn des Levels.</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Shown before the level starts. The game wraps the text and keeps your line breaks.</source>
        <translation>Erscheint vor Beginn des Levels. Das Spiel bricht den Text um und behält eigene Zeilenumbrüche bei.</translation>
    </message>
    <message>
        <source>The game does not know this key and ignores it.</source>
        <translation>Das Spiel kennt dieses Schlüsselwort nicht und ignoriert es.</translation>
    </message>
    <message>
        <source>Unknown keys</source>
        <translation>Unbekannte Schlüsselwörter</translation>
    </message>
    <message>
        <source>%1 is %2, but Mazewright handles at most %3 cells a side.</source>
        <translation>%1 ist %2, aber Mazewright verarbeitet höchstens %3 Felder pro Seite.</translation>
    </message>
    <message>
        <source>Walls and doors</source>
        <translation>Wände und Türen</translation>
    </message>
    <message>
        <source>Blocks the way. Dynamite removes it.</source>
        <translation>Versperrt den Weg. Dynamit entfernt sie.</translation>
    </message>
    <message>
        <source>Indestructible wall</source>
        <translation>Unzerstörbare Wand</translation>
    </message>
    <message>
        <source>Blocks the way. Nothing removes it, and no ghost passes through it.</source>
        <translation>Versperrt den Weg. Nichts entfernt sie, und kein Geist kommt hindurch.</translation>
    </message>
    <message>
        <source>Invisible wall</source>
        <translation>Unsichtbare Wand</translation>
    </message>
    <message>
        <source>Meant to be unseen, but the game draws it as an ordinary wall.</source>
        <translation>Soll unsichtbar sein, aber das Spiel zeichnet sie als gewöhnliche Wand.</translation>
    </message>
    <message>
        <source>Closed door</source>
        <translation>Geschlossene Tür</translation>
    </message>
    <message>
        <source>Blocks the way until a key opens it or dynamite removes it.</source>
        <translation>Versperrt den Weg, bis ein Schlüssel sie öffnet oder Dynamit sie entfernt.</translation>
    </message>
    <message>
        <source>Open door</source>
        <translation>Offene Tür</translation>
    </message>
    <message>
        <source>Can be walked through. A key closes it.</source>
        <translation>Passierbar. Ein Schlüssel schließt sie.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>An empty cell.</source>
        <translation>Ein leeres Feld.</translation>
    </message>
    <message>
        <source>McMinos and ghosts</source>
        <translation>McMinos und Geister</translation>
    </message>
    <message>
        <source>Where the player starts. A level has one, so placing him moves him.</source>
        <translation>Hier startet der Spieler. Es gibt ihn nur einmal pro Level; erneutes Platzieren versetzt ihn.</translation>
    </message>
    <message>
        <source>Hanky</source>
        <translation>Hanky</translation>
    </message>
    <message>
        <source>A ghost that hunts and kills McMinos.</source>
        <translation>Ein Geist, der McMinos jagt und tötet.</translation>
    </message>
    <message>
        <source>Perry</source>
        <translation>Perry</translation>
    </message>
    <message>
        <source>A ghost that hunts and poisons McMinos, and can lay new peas.</source>
        <translation>Ein Geist, der McMinos jagt und vergiftet und neue Erbsen legen kann.</translation>
    </message>
    <message>
        <source>Zarathustra</source>
        <translation>Zarathustra</translation>
    </message>
    <message>
        <source>A ghost that hunts and kills McMinos. He passes through walls if the properties let him.</source>
        <translation>Ein Geist, der McMinos jagt und tötet. Er geht durch Wände, wenn die Eigenschaften es erlauben.</translation>
    </message>
    <message>
        <source>Jumping pea</source>
        <translation>Springerbse</translation>
    </message>
    <message>
        <source>Flees and has to be eaten like a pea, but hunts and poisons McMinos while he has power.</source>
        <translation>Flieht und muss wie eine Erbse gefressen werden, jagt und vergiftet McMinos aber, solange er Kraft hat.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Releases new ghosts, as many and as often as the properties say. It covers 2 by 2 cells.</source>
        <translation>Lässt neue Geister frei, so viele und so oft, wie die Eigenschaften es vorgeben. Sie bedeckt 2 × 2 Felder.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Pea</source>
        <translation>Erbse</translation>
    </message>
    <message>
        <source>The level is won when all peas are eaten and all rock targets are covered.</source>
        <translation>Das Level ist gewonnen, wenn alle Erbsen gefressen und alle Felsziele bedeckt sind.</translation>
    </message>
    <message>
        <source>Wins the level at once, whatever is left to do.</source>
        <translation>Gewinnt das Level sofort, egal, was noch zu tun ist.</translation>
    </message>
    <message>
        <source>Can be pushed, one at a time, but not pulled. It blocks ghosts.</source>
        <translation>Lässt sich einzeln schieben, aber nicht ziehen. Hält Geister auf.</translation>
    </message>
    <message>
        <source>Rock target</source>
        <translation>Felsziel</translation>
    </message>
    <message>
        <source>A rock has to be pushed onto it. The game calls it a rock-me field.</source>
        <translation>Hierauf muss ein Fels geschoben werden. Im Spiel heißt es „Rock-me-Feld“.</translation>
    </message>
    <message>
        <source>Rock on target</source>
        <translation>Fels auf Ziel</translation>
    </message>
    <message>
        <source>A rock that starts on a rock target.</source>
        <translation>Ein Fels, der zu Beginn auf einem Felsziel liegt.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Cookie</source>
        <translation>Keks</translation>
    </message>
    <message>
        <source>Power pill: for 10 seconds McMinos eats ghosts and runs twice as fast.</source>
        <translation>Kraftpille: 10 Sekunden lang frisst McMinos Geister und läuft doppelt so schnell.</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>Milch</translation>
    </message>
    <message>
        <source>Power pill: for 10 seconds McMinos eats ghosts, but they run twice as fast.</source>
        <translation>Kraftpille: 10 Sekunden lang frisst McMinos Geister, aber sie laufen doppelt so schnell.</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Power pill: for 10 seconds McMinos eats ghosts. Speeds stay as they are.</source>
        <translation>Kraftpille: 10 Sekunden lang frisst McMinos Geister. Das Tempo bleibt gleich.</translation>
    </message>
    <message>
        <source>Kill-all pill</source>
        <translation>Geisterbann-Pille</translation>
    </message>
    <message>
        <source>Removes every ghost, once.</source>
        <translation>Entfernt einmalig alle Geister.</translation>
    </message>
    <message>
        <source>Kill-all field</source>
        <translation>Geisterbann-Feld</translation>
    </message>
    <message>
        <source>Removes every ghost each time McMinos steps on it.</source>
        <translation>Entfernt alle Geister, sooft McMinos es betritt.</translation>
    </message>
    <message>
        <source>Extra life</source>
        <translation>Extraleben</translation>
    </message>
    <message>
        <source>One more life.</source>
        <translation>Ein Leben mehr.</translation>
    </message>
    <message>
        <source>A power pill to keep for later. It acts as a cookie.</source>
        <translation>Eine Kraftpille für später. Sie wirkt wie ein Keks.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Opens or closes one door up to two cells away.</source>
        <translation>Öffnet oder schließt eine Tür in bis zu zwei Feldern Entfernung.</translation>
    </message>
    <message>
        <source>Explodes 1.6 seconds after it is lit. It hits creatures and peas in 3 by 3 cells and leaves walls standing.</source>
        <translation>Explodiert 1,6 Sekunden nach dem Zünden. Trifft Figuren und Erbsen auf 3 × 3 Feldern und lässt Wände stehen.</translation>
    </message>
    <message>
        <source>Explodes like a bomb, and also removes walls, doors and rocks.</source>
        <translation>Explodiert wie eine Bombe und entfernt auch Wände, Türen und Felsen.</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Can be picked up and laid. Once laid, it explodes under whoever comes next.</source>
        <translation>Lässt sich aufheben und legen. Einmal gelegt, explodiert sie unter dem Nächsten, der kommt.</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Lets McMinos hover over holes for 10 seconds.</source>
        <translation>Lässt McMinos 10 Sekunden lang über Löcher schweben.</translation>
    </message>
    <message>
        <source>Cures poison and drunkenness.</source>
        <translation>Heilt Vergiftung und Trunkenheit.</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>An arrow. It can be entered from any side, but left only the way it points.</source>
        <translation>Ein Pfeil. Von jeder Seite zu betreten, aber nur in Pfeilrichtung zu verlassen.</translation>
    </message>
    <message>
        <source>One-way up</source>
        <translation>Einbahnfeld nach oben</translation>
    </message>
    <message>
        <source>One-way right</source>
        <translation>Einbahnfeld nach rechts</translation>
    </message>
    <message>
        <source>One-way down</source>
        <translation>Einbahnfeld nach unten</translation>
    </message>
    <message>
        <source>One-way left</source>
        <translation>Einbahnfeld nach links</translation>
    </message>
    <message>
        <source>Warp hole</source>
        <translation>Wurmloch</translation>
    </message>
    <message>
        <source>Takes McMinos or a ghost to another warp hole, chosen at random.</source>
        <translation>Bringt McMinos oder einen Geist zu einem zufällig gewählten anderen Wurmloch.</translation>
    </message>
    <message>
        <source>Speed-up field</source>
        <translation>Tempofeld</translation>
    </message>
    <message>
        <source>Doubles McMinos&apos; speed until he steps on a speed-down field.</source>
        <translation>Verdoppelt McMinos’ Tempo, bis er ein Bremsfeld betritt.</translation>
    </message>
    <message>
        <source>An arrow that turns a quarter clockwise each time somebody leaves it.</source>
        <translation>Ein Pfeil, der bei jedem Verlassen eine Vierteldrehung im Uhrzeigersinn macht.</translation>
    </message>
    <message>
        <source>Rotating one-way up</source>
        <translation>Dreh-Einbahnfeld nach oben</translation>
    </message>
    <message>
        <source>Rotating one-way right</source>
        <translation>Dreh-Einbahnfeld nach rechts</translation>
    </message>
    <message>
        <source>Rotating one-way down</source>
        <translation>Dreh-Einbahnfeld nach unten</translation>
    </message>
    <message>
        <source>Rotating one-way left</source>
        <translation>Dreh-Einbahnfeld nach links</translation>
    </message>
    <message>
        <source>Speed-down field</source>
        <translation>Bremsfeld</translation>
    </message>
    <message>
        <source>Ends the effect of a speed-up field.</source>
        <translation>Beendet die Wirkung eines Tempofelds.</translation>
    </message>
    <message>
        <source>Dangers</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Hole, size 1</source>
        <translation>Loch, Größe 1</translation>
    </message>
    <message>
        <source>Grows each time McMinos leaves it. He can cross it four times.</source>
        <translation>Wächst, sooft McMinos es verlässt. Er kann es viermal überqueren.</translation>
    </message>
    <message>
        <source>Hole, size 2</source>
        <translation>Loch, Größe 2</translation>
    </message>
    <message>
        <source>Grows each time McMinos leaves it. He can cross it three times.</source>
        <translation>Wächst, sooft McMinos es verlässt. Er kann es dreimal überqueren.</translation>
    </message>
    <message>
        <source>Hole, size 3</source>
        <translation>Loch, Größe 3</translation>
    </message>
    <message>
        <source>Grows each time McMinos leaves it. He can cross it twice.</source>
        <translation>Wächst, sooft McMinos es verlässt. Er kann es zweimal überqueren.</translation>
    </message>
    <message>
        <source>Hole, size 4</source>
        <translation>Loch, Größe 4</translation>
    </message>
    <message>
        <source>Grows each time McMinos leaves it. He can cross it once.</source>
        <translation>Wächst, sooft McMinos es verlässt. Er kann es einmal überqueren.</translation>
    </message>
    <message>
        <source>Open hole</source>
        <translation>Offenes Loch</translation>
    </message>
    <message>
        <source>Swallows ghosts, rocks, and McMinos unless his umbrella is open.</source>
        <translation>Verschluckt Geister, Felsen und auch McMinos, wenn sein Schirm nicht offen ist.</translation>
    </message>
    <message>
        <source>Armed mine</source>
        <translation>Scharfe Mine</translation>
    </message>
    <message>
        <source>Explodes under McMinos, a ghost or a rock.</source>
        <translation>Explodiert unter McMinos, einem Geist oder einem Felsen.</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Totenkopf</translation>
    </message>
    <message>
        <source>Kills McMinos, even with power, and is then gone.</source>
        <translation>Tötet McMinos, selbst mit Kraft, und verschwindet dann.</translation>
    </message>
    <message>
        <source>Skull field</source>
        <translation>Totenkopffeld</translation>
    </message>
    <message>
        <source>Kills McMinos, even with power, and stays.</source>
        <translation>Tötet McMinos, selbst mit Kraft, und bleibt.</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Gift</translation>
    </message>
    <message>
        <source>McMinos cannot move, and dies in 10 seconds unless he takes medicine.</source>
        <translation>McMinos kann sich nicht bewegen und stirbt nach 10 Sekunden, wenn er keine Medizin nimmt.</translation>
    </message>
    <message>
        <source>Whisky</source>
        <translation>Whisky</translation>
    </message>
    <message>
        <source>Makes McMinos stagger for 10 seconds. More bottles make it worse.</source>
        <translation>Lässt McMinos 10 Sekunden lang torkeln. Mehr Flaschen machen es schlimmer.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Swaps left with right and up with down, until the next mirror.</source>
        <translation>Vertauscht links mit rechts und oben mit unten, bis zum nächsten Spiegel.</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Dekoration</translation>
    </message>
    <message>
        <source>Looks nice and does nothing.</source>
        <translation>Sieht hübsch aus und tut nichts.</translation>
    </message>
    <message>
        <source>Flower 1</source>
        <translation>Blume 1</translation>
    </message>
    <message>
        <source>Flower 2</source>
        <translation>Blume 2</translation>
    </message>
    <message>
        <source>Flower 3</source>
        <translation>Blume 3</translation>
    </message>
    <message>
        <source>From an older version of the game. It now plays as floor.</source>
        <translation>Aus einer älteren Version des Spiels. Gilt heute als Boden.</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>Überraschung</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Brief</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Unknown tile &quot;%1&quot;</source>
        <translation>Unbekannte Kachel „%1“</translation>
    </message>
    <message>
        <source>The game does not know this character and plays it as floor.</source>
        <translation>Das Spiel kennt dieses Zeichen nicht und behandelt es als Boden.</translation>
    </message>
    <message>
        <source>The text holds no tiles.</source>
        <translation>Der Text enthält keine Kacheln.</translation>
    </message>
    <message>
        <source>The text is more than %1 cells wide or high.</source>
        <translation>Der Text ist mehr als %1 Felder breit oder hoch.</translation>
    </message>
    <message>
        <source>&quot;encoding&quot; is unknown, or lacks a character of &quot;lines&quot;</source>
        <translation>„encoding“ ist unbekannt oder kennt ein Zeichen aus „lines“ nicht</translation>
    </message>
    <message>
        <source>&quot;fields&quot; must be an object</source>
        <translation>„fields“ muss ein Objekt sein</translation>
    </message>
    <message>
        <source>the field %1 must be text, a number, true or false</source>
        <translation>das Datenfeld %1 muss Text, eine Zahl, true oder false sein</translation>
    </message>
    <message>
        <source>row %1 of &quot;grid&quot; does not fit LWID and LHI</source>
        <translation>Zeile %1 von „grid“ passt nicht zu LWID und LHI</translation>
    </message>
    <message>
        <source>the level has no &quot;fields&quot;, &quot;grid&quot; or &quot;source&quot;</source>
        <translation>das Level hat weder „fields“ noch „grid“ noch „source“</translation>
    </message>
    <message>
        <source>1 pea</source>
        <translation>1 Erbse</translation>
    </message>
    <message>
        <source>%1 peas</source>
        <translation>%1 Erbsen</translation>
    </message>
    <message>
        <source>1 ghost</source>
        <translation>1 Geist</translation>
    </message>
    <message>
        <source>%1 ghosts</source>
        <translation>%1 Geister</translation>
    </message>
    <message>
        <source>1 key</source>
        <translation>1 Schlüssel</translation>
    </message>
    <message>
        <source>%1 keys</source>
        <translation>%1 Schlüssel</translation>
    </message>
    <message>
        <source>1 door</source>
        <translation>1 Tür</translation>
    </message>
    <message>
        <source>%1 doors</source>
        <translation>%1 Türen</translation>
    </message>
    <message>
        <source>1 rock</source>
        <translation>1 Fels</translation>
    </message>
    <message>
        <source>%1 rocks</source>
        <translation>%1 Felsen</translation>
    </message>
    <message>
        <source>1 target</source>
        <translation>1 Ziel</translation>
    </message>
    <message>
        <source>%1 targets</source>
        <translation>%1 Ziele</translation>
    </message>
    <message>
        <source>LEVEL is the grid; it is painted, not set.</source>
        <translation>LEVEL ist das Raster; es wird gemalt, nicht gesetzt.</translation>
    </message>
    <message>
        <source>McMinos has no key &quot;%1&quot;. Did you mean %2?</source>
        <translation>McMinos hat kein Schlüsselwort „%1“. Ist %2 gemeint?</translation>
    </message>
    <message>
        <source>McMinos has no key &quot;%1&quot;.</source>
        <translation>McMinos hat kein Schlüsselwort „%1“.</translation>
    </message>
    <message>
        <source>SYMBOL names a frame that the picture does not have, which would crash the game.</source>
        <translation>SYMBOL nennt ein Einzelbild, das das Bild nicht hat; das Spiel würde abstürzen.</translation>
    </message>
    <message>
        <source>The real game crashes here: a blast on an edge that does not wrap.</source>
        <translation>Das Originalspiel stürzt hier ab: eine Explosion an einem Rand ohne Umlauf.</translation>
    </message>
    <message>
        <source>The real game crashes here: Perry wants to lay a pea, but his pea frequency is 0.</source>
        <translation>Das Originalspiel stürzt hier ab: Perry will eine Erbse legen, aber seine Erbsenhäufigkeit ist 0.</translation>
    </message>
    <message>
        <source>The real game crashes here: a ghost&apos;s agility is below 0.</source>
        <translation>Das Originalspiel stürzt hier ab: Die Agilität eines Geists liegt unter 0.</translation>
    </message>
    <message>
        <source>The real game crashes here: the level starts afresh while McMinos was last on a rotating one-way.</source>
        <translation>Das Originalspiel stürzt hier ab: Das Level beginnt von vorn, und McMinos stand zuletzt auf einem Dreh-Einbahnfeld.</translation>
    </message>
    <message>
        <source>The real game crashes here: a ghost sets off a mine on a warp hole.</source>
        <translation>Das Originalspiel stürzt hier ab: Ein Geist löst eine Mine auf einem Wurmloch aus.</translation>
    </message>
    <message>
        <source>The real game goes wrong here: at 8 times normal speed or more, creatures crawl or run through walls.</source>
        <translation>Das Originalspiel macht hier einen Fehler: Ab achtfachem Tempo kriechen Figuren oder laufen durch Wände.</translation>
    </message>
    <message>
        <source>The real game goes wrong here: McMinos&apos; speed is not 1, 2 or 4, so his steps are uneven.</source>
        <translation>Das Originalspiel macht hier einen Fehler: McMinos’ Tempo ist nicht 1, 2 oder 4, daher sind seine Schritte ungleichmäßig.</translation>
    </message>
    <message>
        <source>The real game goes wrong here: speeding up at the very end of a move overshoots by a cell, even into a wall.</source>
        <translation>Das Originalspiel macht hier einen Fehler: Wer ganz am Ende eines Zugs beschleunigt, schießt ein Feld zu weit, sogar in eine Wand.</translation>
    </message>
    <message>
        <source>The real game goes wrong here: McMinos is killed as he wins, and the level can no longer be finished.</source>
        <translation>Das Originalspiel macht hier einen Fehler: McMinos stirbt im Moment des Siegs, und das Level lässt sich nicht mehr abschließen.</translation>
    </message>
    <message>
        <source>This restart follows the game&apos;s manual. The real game does not have this restart mode.</source>
        <translation>Dieser Neustart folgt dem Handbuch des Spiels. Das Originalspiel hat diesen Neustartmodus nicht.</translation>
    </message>
    <message>
        <source>The real game ignores this level&apos;s restart mode. Play it as documented to see what the manual promises.</source>
        <translation>Das Originalspiel ignoriert den Neustartmodus dieses Levels. Die Regeln „Wie dokumentiert“ zeigen, was das Handbuch verspricht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not up, right, down or left</source>
        <translation>„%1“ ist nicht up, right, down oder left</translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot;</source>
        <translation>es gibt kein Werkzeug „%1“</translation>
    </message>
    <message>
        <source>an input needs &quot;hold&quot; or &quot;use&quot;</source>
        <translation>eine Eingabe braucht „hold“ oder „use“</translation>
    </message>
    <message>
        <source>There is nobody to play: the level has no McMinos.</source>
        <translation>Es gibt keine Spielfigur: Im Level fehlt McMinos.</translation>
    </message>
    <message>
        <source>McMinos cannot stand at %1, %2.</source>
        <translation>McMinos kann bei %1, %2 nicht stehen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a name: it cannot be empty, start with a dot or a space, or hold any of / \ ; : * ? &quot; &lt; &gt; |</source>
        <translation>„%1“ eignet sich nicht als Name: Er darf nicht leer sein, nicht mit Punkt oder Leerzeichen beginnen und keines dieser Zeichen enthalten: / \ ; : * ? &quot; &lt; &gt; |</translation>
    </message>
    <message>
        <source>there is such a level already</source>
        <translation>ein solches Level gibt es schon</translation>
    </message>
    <message>
        <source>Without one, the game shows the folder&apos;s name.</source>
        <translation>Ohne Titel zeigt das Spiel den Ordnernamen.</translation>
    </message>
    <message>
        <source>Open at first</source>
        <translation>Anfangs offen</translation>
    </message>
    <message>
        <source>Finishing a level opens the next.</source>
        <translation>Ein geschafftes Level öffnet das nächste.</translation>
    </message>
    <message>
        <source>Closing words</source>
        <translation>Schlusswort</translation>
    </message>
    <message>
        <source>Shown after the last level.</source>
        <translation>Erscheint nach dem letzten Level.</translation>
    </message>
    <message>
        <source>Closing words in German</source>
        <translation>Schlusswort (dt.)</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>The first level</source>
        <translation>Das erste Level</translation>
    </message>
    <message>
        <source>No level</source>
        <translation>Kein Level</translation>
    </message>
    <message>
        <source>a set&apos;s list can have up to %1 bytes</source>
        <translation>die Liste eines Pakets darf bis zu %1 Bytes haben</translation>
    </message>
    <message>
        <source>another program has changed it, so it was left alone</source>
        <translation>ein anderes Programm hat die Datei geändert, daher blieb sie unangetastet</translation>
    </message>
    <message>
        <source>The list starts with a byte-order mark, which crashes the game</source>
        <translation>Die Liste beginnt mit einer Byte-Order-Markierung, die das Spiel zum Absturz bringt</translation>
    </message>
    <message>
        <source>The list names no level</source>
        <translation>Die Liste nennt kein Level</translation>
    </message>
    <message>
        <source>A line of only semicolons crashes the game</source>
        <translation>Eine Zeile nur aus Semikolons bringt das Spiel zum Absturz</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 steht zweimal in der Liste</translation>
    </message>
    <message>
        <source>%1 should be a category and a level, with one / between them</source>
        <translation>%1 sollte aus Kategorie und Level bestehen, mit einem / dazwischen</translation>
    </message>
    <message>
        <source>The set has no file %1.asx, so the game crashes as it starts</source>
        <translation>Im Paket fehlt die Datei %1.asx, daher stürzt das Spiel beim Start ab</translation>
    </message>
    <message>
        <source>%1.asx is not in the list, so it is not in the game</source>
        <translation>%1.asx steht nicht in der Liste und fehlt daher im Spiel</translation>
    </message>
    <message>
        <source>Add it to the list</source>
        <translation>In die Liste aufnehmen</translation>
    </message>
    <message>
        <source>The category %1 has no info file</source>
        <translation>Die Kategorie %1 hat keine Info-Datei</translation>
    </message>
    <message>
        <source>Create one</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB</source>
        <translation>%1 ist größer als %2 MB</translation>
    </message>
    <message>
        <source>a JSON object has more than %1 members</source>
        <translation>ein JSON-Objekt hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>the JSON has more than %1 values</source>
        <translation>das JSON hat mehr als %1 Werte</translation>
    </message>
    <message>
        <source>JSON of more than %1 MB must be UTF-8</source>
        <translation>JSON über %1 MB muss UTF-8 sein</translation>
    </message>
    <message>
        <source>this Mazewright reads only replays whose &quot;version&quot; is the number %1</source>
        <translation>dieses Mazewright liest nur Aufzeichnungen, deren „version“ die Zahl %1 ist</translation>
    </message>
    <message>
        <source>this Mazewright reads only levels whose &quot;version&quot; is the number %1</source>
        <translation>dieses Mazewright liest nur Level, deren „version“ die Zahl %1 ist</translation>
    </message>
    <message>
        <source>it would not open again: %1</source>
        <translation>die Datei ließe sich nicht wieder öffnen: %1</translation>
    </message>
    <message>
        <source>not a level of any game that Mazewright knows: it is no map, and no text either, having a zero byte at offset %1</source>
        <translation>kein Level eines Spiels, das Mazewright kennt: keine Karte und auch kein Text, denn an Position %1 steht ein Nullbyte</translation>
    </message>
    <message>
        <source>a row has more than %1 numbers</source>
        <translation>eine Reihe hat mehr als %1 Zahlen</translation>
    </message>
    <message>
        <source>the map has more than %1 planes</source>
        <translation>die Karte hat mehr als %1 Ebenen</translation>
    </message>
    <message>
        <source>the map has more than %1 image sets</source>
        <translation>die Karte hat mehr als %1 Bildsätze</translation>
    </message>
    <message>
        <source>the map has more than %1 objects</source>
        <translation>die Karte hat mehr als %1 Objekte</translation>
    </message>
    <message>
        <source>the map describes more than %1 tiles</source>
        <translation>die Karte beschreibt mehr als %1 Kacheln</translation>
    </message>
    <message>
        <source>the map has more than %1 objects on the tile %2, %3</source>
        <translation>die Karte hat mehr als %1 Objekte auf der Kachel %2, %3</translation>
    </message>
    <message>
        <source>A McMinos level can have up to %1 lines in %2 MB.</source>
        <translation>Ein McMinos-Level kann bis zu %1 Zeilen und %2 MB haben.</translation>
    </message>
    <message>
        <source>Situations tried: %1</source>
        <translation>Geprüfte Situationen: %1</translation>
    </message>
    <message>
        <source>A player who solves the challenge in room %2 can be left with no way to an exit.</source>
        <translation>Wer die Aufgabe in Raum %2 löst, hat danach womöglich keinen Weg mehr zu einem Ausgang.</translation>
    </message>
    <message>
        <source>A player who goes from room %1 to room %2 at the wrong time can never reach an exit.</source>
        <translation>Wer zur falschen Zeit von Raum %1 nach Raum %2 geht, erreicht nie mehr einen Ausgang.</translation>
    </message>
    <message>
        <source>A player who goes from room %1 to room %2 can never reach an exit.</source>
        <translation>Wer von Raum %1 nach Raum %2 geht, erreicht nie mehr einen Ausgang.</translation>
    </message>
    <message>
        <source>%1 Whether a player can be stranded is not known.</source>
        <translation>%1 Ob man sich für immer festlaufen kann, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>No exit was reached, but a faulty challenge or an unreadable room may be the cause.</source>
        <translation>Kein Ausgang wurde erreicht; das kann aber an einer fehlerhaften Aufgabe oder einem unlesbaren Raum liegen.</translation>
    </message>
    <message>
        <source>No exit was reached before the search had to stop.</source>
        <translation>Bis zum Ende der Suche wurde kein Ausgang erreicht.</translation>
    </message>
    <message>
        <source>No walk leads to an exit. Rooms that cannot be reached: %1.</source>
        <translation>Kein Weg führt zu einem Ausgang. Unerreichbare Räume: %1.</translation>
    </message>
    <message>
        <source>the replay is longer than %1 ticks</source>
        <translation>die Aufzeichnung ist länger als %1 Takte</translation>
    </message>
    <message>
        <source>the replay is for the game &quot;%1&quot;, but the level for &quot;%2&quot;</source>
        <translation>die Aufzeichnung gehört zum Spiel „%1“, das Level aber zu „%2“</translation>
    </message>
    <message>
        <source>it leaves its recorded way</source>
        <translation>der Lauf verlässt den aufgezeichneten Weg</translation>
    </message>
    <message>
        <source>it is lost</source>
        <translation>der Lauf geht verloren</translation>
    </message>
    <message>
        <source>it ends without a win</source>
        <translation>der Lauf endet ohne Sieg</translation>
    </message>
    <message>
        <source>The winning replay %1 now fails at tick %2: %3</source>
        <translation>Die Siegaufzeichnung %1 scheitert jetzt bei Takt %2: %3</translation>
    </message>
    <message>
        <source>Every way to play was tried, and none wins. The best leaves the marked cells undone.</source>
        <translation>Jede Spielweise wurde versucht, und keine gewinnt. Bei der besten bleiben die markierten Felder unerledigt.</translation>
    </message>
    <message>
        <source>There are fewer rocks than targets.</source>
        <translation>Es gibt weniger Felsen als Ziele.</translation>
    </message>
    <message>
        <source>The marked rocks can never move, which leaves too few for the targets.</source>
        <translation>Die markierten Felsen lassen sich nie bewegen, sodass zu wenige für die Ziele bleiben.</translation>
    </message>
    <message>
        <source>No rock can reach the marked target.</source>
        <translation>Kein Fels kann das markierte Ziel erreichen.</translation>
    </message>
    <message>
        <source>Too few rocks can reach the marked targets.</source>
        <translation>Zu wenige Felsen können die markierten Ziele erreichen.</translation>
    </message>
    <message>
        <source>The marked pea can never be reached.</source>
        <translation>Die markierte Erbse ist nie zu erreichen.</translation>
    </message>
    <message>
        <source>The marked peas can never be reached.</source>
        <translation>Die markierten Erbsen sind nie zu erreichen.</translation>
    </message>
    <message>
        <source>No win was found. Peas left in the best attempt: %1. Targets left without a rock: %2.</source>
        <translation>Es wurde kein Sieg gefunden. Übrige Erbsen im besten Versuch: %1. Ziele ohne Fels: %2.</translation>
    </message>
    <message>
        <source>The run that was found takes %1 s.</source>
        <translation>Der gefundene Lauf dauert %1 s.</translation>
    </message>
    <message>
        <source>%3 sucked up the puddle at %1, %2</source>
        <translation>%3 hat die Pfütze bei %1, %2 aufgesaugt</translation>
    </message>
    <message>
        <source>No grunt is baked.</source>
        <translation>Kein Grunt ist fertig gebacken.</translation>
    </message>
    <message>
        <source>A baked grunt can be dropped only on his team&apos;s creation pad.</source>
        <translation>Ein gebackener Grunt lässt sich nur auf einer Startplatte seines Teams absetzen.</translation>
    </message>
    <message>
        <source>A team can have only %1 grunts.</source>
        <translation>Ein Team kann nur %1 Grunts haben.</translation>
    </message>
    <message>
        <source>%3 was dropped on the pad at %1, %2</source>
        <translation>%3 wurde auf der Platte bei %1, %2 abgesetzt</translation>
    </message>
    <message>
        <source>%1 has taken the fort of %2</source>
        <translation>%1 hat die Festung von %2 eingenommen</translation>
    </message>
    <message>
        <source>%1 has a warpstone on each of its pads.</source>
        <translation>%1 hat auf jeder seiner Platten einen Warpstein.</translation>
    </message>
    <message>
        <source>%1 stole this from %2: %3</source>
        <translation>%1 hat %2 bestohlen: %3</translation>
    </message>
    <message>
        <source>%3 converted %4 at %1, %2</source>
        <translation>%3 hat %4 bei %1, %2 bekehrt</translation>
    </message>
    <message>
        <source>%1 struck him down</source>
        <translation>%1 hat ihn niedergeschlagen</translation>
    </message>
    <message>
        <source>he was shattered</source>
        <translation>er ist zersplittert</translation>
    </message>
    <message>
        <source>%1 hit %2 for %3</source>
        <translation>%1 hat %2 getroffen, Schaden %3</translation>
    </message>
    <message>
        <source>reactive armor threw his blow back</source>
        <translation>eine Reaktivpanzerung hat seinen Schlag zurückgeworfen</translation>
    </message>
    <message>
        <source>Nobody caught the boomerang at %1, %2</source>
        <translation>Niemand hat den Bumerang bei %1, %2 gefangen</translation>
    </message>
    <message>
        <source>he cannot fight with this: %1</source>
        <translation>damit kann er nicht kämpfen: %1</translation>
    </message>
    <message>
        <source>a ball rolled over him</source>
        <translation>eine Kugel hat ihn überrollt</translation>
    </message>
    <message>
        <source>he was caught in a hazard&apos;s burst</source>
        <translation>der Ausbruch einer Gefahr hat ihn erwischt</translation>
    </message>
    <message>
        <source>Something is falling on %1, %2</source>
        <translation>Etwas fällt auf %1, %2</translation>
    </message>
    <message>
        <source>a spotlight caught him</source>
        <translation>ein Scheinwerfer hat ihn erfasst</translation>
    </message>
    <message>
        <source>a UFO&apos;s beam caught him</source>
        <translation>der Strahl eines UFOs hat ihn erfasst</translation>
    </message>
    <message>
        <source>slime melted him</source>
        <translation>Schleim hat ihn aufgelöst</translation>
    </message>
    <message>
        <source>lightning from a rain cloud struck him</source>
        <translation>ein Blitz aus einer Regenwolke hat ihn getroffen</translation>
    </message>
    <message>
        <source>a hazard touched him</source>
        <translation>eine Gefahr hat ihn berührt</translation>
    </message>
    <message>
        <source>something fell on him</source>
        <translation>etwas ist auf ihn gefallen</translation>
    </message>
    <message>
        <source>he is frozen</source>
        <translation>er ist eingefroren</translation>
    </message>
    <message>
        <source>A spell teleported %3 to %1, %2</source>
        <translation>Ein Zauber hat %3 nach %1, %2 teleportiert</translation>
    </message>
    <message>
        <source>Nothing was cast at %1, %2: there is no spell %3</source>
        <translation>Bei %1, %2 wurde nichts gezaubert: Es gibt keinen Zauber %3</translation>
    </message>
    <message>
        <source>%3 cast a spell at %1, %2: %4</source>
        <translation>%3 hat bei %1, %2 gezaubert: %4</translation>
    </message>
    <message>
        <source>his wand drained him</source>
        <translation>sein Zauberstab hat ihn ausgezehrt</translation>
    </message>
    <message>
        <source>%3 reads a scroll at %1, %2</source>
        <translation>%3 liest bei %1, %2 eine Schriftrolle</translation>
    </message>
    <message>
        <source>The shortest walk leads to room %1. Passages on the way: %2.</source>
        <translation>Der kürzeste Weg führt zu Raum %1. Durchgänge unterwegs: %2.</translation>
    </message>
    <message>
        <source>it starts with help that the game does not give</source>
        <translation>er beginnt mit Hilfen, die das Spiel nicht gibt</translation>
    </message>
    <message>
        <source>%1 tile</source>
        <translation>%1 Kachel</translation>
    </message>
    <message>
        <source>The warpstone&apos;s carrier has changed sides.</source>
        <translation>Der Träger des Warpsteins hat die Seite gewechselt.</translation>
    </message>
    <message>
        <source>an input needs &quot;move&quot;, &quot;tool&quot;, &quot;toy&quot;, &quot;give&quot; or &quot;drop&quot;</source>
        <translation>eine Eingabe braucht „move“, „tool“, „toy“, „give“ oder „drop“</translation>
    </message>
    <message>
        <source>%3 laid a time bomb at %1, %2</source>
        <translation>%3 hat bei %1, %2 eine Zeitbombe gelegt</translation>
    </message>
    <message>
        <source>%1; --force replaces it anyway</source>
        <translation>%1; --force ersetzt es trotzdem</translation>
    </message>
    <message>
        <source>It cannot be won. %1</source>
        <translation>Es ist nicht zu gewinnen. %1</translation>
    </message>
    <message>
        <source>it has no rooms</source>
        <translation>es hat keine Räume</translation>
    </message>
    <message>
        <source>%1 has been changed since, so it was left as it is.</source>
        <translation>%1 wurde seitdem geändert und bleibt deshalb, wie es ist.</translation>
    </message>
    <message>
        <source>%1 has been changed since, so it was left as it is. The version from before the save is kept as &quot;%2&quot;.</source>
        <translation>%1 wurde seitdem geändert und bleibt deshalb, wie es ist. Die Fassung von vor dem Speichern ist als „%2“ aufbewahrt.</translation>
    </message>
    <message>
        <source>%1 may have been changed since, so the version that was found is kept as &quot;%2&quot;.</source>
        <translation>%1 wurde seitdem vielleicht geändert, deshalb ist die vorgefundene Fassung als „%2“ aufbewahrt.</translation>
    </message>
    <message>
        <source>cannot be written: more than %1 MB in it would be replaced</source>
        <translation>kann nicht geschrieben werden: mehr als %1 MB darin würden ersetzt</translation>
    </message>
    <message>
        <source>The last save was interrupted, and has been taken back.</source>
        <translation>Das letzte Speichern wurde unterbrochen und ist zurückgenommen worden.</translation>
    </message>
    <message>
        <source>The last save was interrupted. The folder cannot be written, so it is only read as it was before that save.</source>
        <translation>Das letzte Speichern wurde unterbrochen. Der Ordner kann nicht beschrieben werden und wird deshalb nur so gelesen, wie er davor war.</translation>
    </message>
    <message>
        <source>it has not won after %1 hours of play, and is followed no further</source>
        <translation>sie hat nach %1 Stunden Spielzeit nicht gewonnen und wird nicht weiter verfolgt</translation>
    </message>
    <message>
        <source>it is no replay that Mazewright can read, so it is left as it is</source>
        <translation>die Datei ist keine Aufzeichnung, die Mazewright lesen kann, und bleibt daher, wie sie ist</translation>
    </message>
    <message>
        <source>a level of %1</source>
        <translation>ein Level von %1</translation>
    </message>
    <message>
        <source>a map of another game</source>
        <translation>eine Karte eines anderen Spiels</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>a replay</source>
        <translation>eine Aufzeichnung</translation>
    </message>
    <message>
        <source>a file of another kind</source>
        <translation>eine Datei anderer Art</translation>
    </message>
    <message>
        <source>it is %1, not %2</source>
        <translation>es ist %1, nicht %2</translation>
    </message>
    <message>
        <source>it is one file of the level in %1, all of which would be replaced</source>
        <translation>es ist eine Datei des Levels in %1, das ganz ersetzt würde</translation>
    </message>
    <message>
        <source>it holds files that are no part of a level, and would be lost: %1</source>
        <translation>darin sind Dateien, die zu keinem Level gehören und verloren gingen: %1</translation>
    </message>
    <message>
        <source>A walk leads to room %1. Passages on the way: %2. There may be a shorter one.</source>
        <translation>Ein Weg führt zu Raum %1. Durchgänge unterwegs: %2. Vielleicht gibt es einen kürzeren.</translation>
    </message>
    <message>
        <source>the rows of &quot;tiles&quot; differ in length</source>
        <translation>die Zeilen von „tiles“ sind verschieden lang</translation>
    </message>
    <message>
        <source>not a piece of a level: the JSON has no &quot;format&quot;: &quot;%1&quot;</source>
        <translation>kein Ausschnitt eines Levels: Im JSON fehlt &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this Mazewright reads only pieces whose &quot;version&quot; is the number %1</source>
        <translation>dieses Mazewright liest nur Ausschnitte, deren „version“ die Zahl %1 ist</translation>
    </message>
    <message>
        <source>Terrain goes on the main plane of a Gruntz map.</source>
        <translation>Gelände gehört auf die Hauptebene einer Gruntz-Karte.</translation>
    </message>
    <message>
        <source>There is no free ground for the base of team %1.</source>
        <translation>Für die Basis von Team %1 ist kein Boden frei.</translation>
    </message>
    <message>
        <source>Team %1 has no creation pad on which a grunt can start, and the game may give its base to any player</source>
        <translation>Team %1 hat keine Startplatte, auf der ein Grunt starten kann, und das Spiel kann seine Basis jedem Spieler geben</translation>
    </message>
    <message>
        <source>Team %1 has no fort, and the game may give its base to any player</source>
        <translation>Team %1 hat keine Festung, und das Spiel kann seine Basis jedem Spieler geben</translation>
    </message>
    <message>
        <source>Add what the base lacks</source>
        <translation>Ergänzen, was der Basis fehlt</translation>
    </message>
    <message>
        <source>The fort stands in solid ground, where grunts may not reach it</source>
        <translation>Die Festung steht in festem Gelände, wo Grunts sie vielleicht nicht erreichen</translation>
    </message>
    <message>
        <source>Mend the edges of the whole map</source>
        <translation>Die Ränder der ganzen Karte ausbessern</translation>
    </message>
    <message>
        <source>The edges of the tiles at %1, %2 and %3, %4 do not meet, so the game shows a seam</source>
        <translation>Die Ränder der Kacheln bei %1, %2 und %3, %4 passen nicht zusammen, also zeigt das Spiel eine Naht</translation>
    </message>
    <message>
        <source>%1, as it does in %2 more places</source>
        <translation>%1, ebenso an %2 weiteren Stellen</translation>
    </message>
    <message>
        <source>The item lies next to a fort or on it, where only a grunt with the warpstone can go</source>
        <translation>Der Gegenstand liegt neben oder auf einer Festung, wohin nur ein Grunt mit dem Warpstein kommt</translation>
    </message>
    <message>
        <source>Its tile is blocked or deadly, so it vanishes at the start</source>
        <translation>Die Kachel ist versperrt oder tödlich, daher verschwindet das Objekt beim Start</translation>
    </message>
    <message>
        <source>The map has no warpstone to put on its pads</source>
        <translation>Die Karte hat keinen Warpstein für ihre Warpsteinplatten</translation>
    </message>
    <message>
        <source>The link to %1, %2 finds no switch</source>
        <translation>Die Verknüpfung mit %1, %2 findet keinen Schalter</translation>
    </message>
    <message>
        <source>The linked switch at %1, %2 is of the wrong kind</source>
        <translation>Der verknüpfte Schalter bei %1, %2 ist von der falschen Art</translation>
    </message>
    <message>
        <source>Link a switch</source>
        <translation>Schalter verknüpfen</translation>
    </message>
    <message>
        <source>Close the gap in its list</source>
        <translation>Die Lücke in der Liste schließen</translation>
    </message>
    <message>
        <source>The flag has no first switch, so the game quits when the level starts</source>
        <translation>Die Flagge hat keinen ersten Schalter, daher beendet sich das Spiel beim Start des Levels</translation>
    </message>
    <message>
        <source>The switch drives a red pyramid, and the game leaves the targets that come after that unmoved</source>
        <translation>Der Schalter steuert eine rote Pyramide, und die Ziele danach bewegt das Spiel nicht</translation>
    </message>
    <message>
        <source>Enlarge it to %1 × %2</source>
        <translation>Auf %1 × %2 vergrößern</translation>
    </message>
    <message>
        <source>The map is smaller than 20 × 15, which crashes the game</source>
        <translation>Die Karte ist kleiner als 20 × 15, was das Spiel abstürzen lässt</translation>
    </message>
    <message>
        <source>The map is smaller than 32 × 24, so the game cannot show it at 1024 × 768</source>
        <translation>Die Karte ist kleiner als 32 × 24, daher kann das Spiel sie nicht in 1024 × 768 zeigen</translation>
    </message>
    <message>
        <source>Name it &quot;%1&quot;</source>
        <translation>„%1“ nennen</translation>
    </message>
    <message>
        <source>The first number in the map&apos;s name must be from 1 to 32, since the game takes the area from it</source>
        <translation>Die erste Zahl im Namen der Karte muss zwischen 1 und 32 liegen, denn das Spiel entnimmt ihr das Gebiet</translation>
    </message>
    <message>
        <source>The map has empty cells, but no plane behind them for the game to draw</source>
        <translation>Die Karte hat leere Felder, aber keine Ebene dahinter, die das Spiel zeichnen könnte</translation>
    </message>
    <message>
        <source>Area %1 has no such hazard, so it is invisible, and still deadly</source>
        <translation>In Gebiet %1 gibt es diese Gefahr nicht, daher ist sie unsichtbar und dennoch tödlich</translation>
    </message>
    <message>
        <source>Area %1 has no such hazard, so the game crashes</source>
        <translation>In Gebiet %1 gibt es diese Gefahr nicht, daher stürzt das Spiel ab</translation>
    </message>
    <message>
        <source>Use the usual image set</source>
        <translation>Den üblichen Bildsatz verwenden</translation>
    </message>
    <message>
        <source>There is no image set &quot;%1&quot;, so the game crashes</source>
        <translation>Es gibt keinen Bildsatz „%1“, daher stürzt das Spiel ab</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not its usual image set, and the game crashes if there is no such set</source>
        <translation>„%1“ ist nicht der übliche Bildsatz, und das Spiel stürzt ab, wenn es ihn nicht gibt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not set, so a teleporter opens at 0, 0</source>
        <translation>„%1“ ist nicht gesetzt, daher öffnet sich ein Teleporter bei 0, 0</translation>
    </message>
    <message>
        <source>The teleporter leads to its own tile</source>
        <translation>Der Teleporter führt auf seine eigene Kachel</translation>
    </message>
    <message>
        <source>The book shows no help text: the game&apos;s are numbered from %1 to %2</source>
        <translation>Das Buch zeigt keinen Hilfetext: Die des Spiels haben die Nummern %1 bis %2</translation>
    </message>
    <message>
        <source>Choose a text</source>
        <translation>Text wählen</translation>
    </message>
    <message>
        <source>The grunt starts next to a fort or on it, so the map will not load</source>
        <translation>Der Grunt startet neben oder auf einer Festung, daher lädt die Karte nicht</translation>
    </message>
    <message>
        <source>Area %1 has no such hazard.</source>
        <translation>In Gebiet %1 gibt es diese Gefahr nicht.</translation>
    </message>
    <message>
        <source>A checkpoint flag needs a checkpoint switch. Paint one first.</source>
        <translation>Eine Checkpoint-Flagge braucht einen Checkpoint-Schalter. Zuerst einen malen.</translation>
    </message>
    <message>
        <source>Single tiles, without edges</source>
        <translation>Einzelne Kacheln, ohne Ränder</translation>
    </message>
    <message>
        <source>Such as LEVEL_AMBIENT_AMBIENT1LOOP, with the number of the area.</source>
        <translation>Etwa LEVEL_AMBIENT_AMBIENT1LOOP, mit der Nummer des Gebiets.</translation>
    </message>
    <message>
        <source>%3 has no way to %1, %2, and goes as far as he can</source>
        <translation>%3 findet keinen Weg nach %1, %2 und geht, so weit er kann</translation>
    </message>
    <message>
        <source>This is a cliff. Level it with Raise or Lower first.</source>
        <translation>Hier ist eine Klippe. Sie muss erst mit „Anheben“ oder „Absenken“ eingeebnet werden.</translation>
    </message>
    <message>
        <source>Its edge needs a cell of level ground, and a cliff is too near.</source>
        <translation>Der Rand braucht ein Feld ebenen Boden, und eine Klippe ist zu nah.</translation>
    </message>
    <message>
        <source>Its edge would not meet the tiles round it. Mend Edges may help.</source>
        <translation>Der Rand würde nicht zu den Kacheln ringsum passen. „Ränder ausbessern“ kann helfen.</translation>
    </message>
    <message>
        <source>A ridge, two cells thick, that blocks the way. Lower takes it away again.</source>
        <translation>Ein zwei Felder dicker Grat, der den Weg versperrt. „Absenken“ nimmt ihn wieder weg.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Lifts the ground one level from where the drag starts, with cliffs all round.</source>
        <translation>Hebt den Boden eine Stufe über den Anfang des Strichs, mit Klippen ringsum.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Sinks the ground one level from where the drag starts. Start on a wall or cliff to level it.</source>
        <translation>Senkt den Boden eine Stufe unter den Anfang des Strichs. Auf einer Mauer oder Klippe begonnen, ebnet es sie ein.</translation>
    </message>
    <message>
        <source>A way up a straight cliff. They need a cell of it on each side.</source>
        <translation>Ein Weg eine gerade Klippe hinauf. Auf jeder Seite muss ein Feld Klippe bleiben.</translation>
    </message>
    <message>
        <source>Plain floor. It takes away water and death areas, and closes their edges.</source>
        <translation>Einfacher Boden. Er nimmt Wasser und Todeszonen weg und schließt deren Ränder.</translation>
    </message>
    <message>
        <source>The area&apos;s other floor, for paths and yards.</source>
        <translation>Der andere Boden des Gebiets, für Wege und Höfe.</translation>
    </message>
    <message>
        <source>Water with its shore, which blocks the way. Draw a bridge across it, or give it a dock.</source>
        <translation>Wasser mit seinem Ufer, das den Weg versperrt. Eine Brücke oder ein Steg führt darüber.</translation>
    </message>
    <message>
        <source>Tar, lava or a drop. Its rim is as deadly as its middle.</source>
        <translation>Teer, Lava oder ein Abgrund. Der Rand ist so tödlich wie die Mitte.</translation>
    </message>
    <message>
        <source>A way over a straight shore or rim, for toobs and bridges.</source>
        <translation>Ein Weg über ein gerades Ufer oder einen geraden Rand, für Toobz und Brücken.</translation>
    </message>
    <message>
        <source>Stairs go on a straight piece of cliff.</source>
        <translation>Eine Treppe gehört auf ein gerades Stück Klippe.</translation>
    </message>
    <message>
        <source>Stairs need a cell of the same straight cliff on each side.</source>
        <translation>Eine Treppe braucht auf jeder Seite ein Feld derselben geraden Klippe.</translation>
    </message>
    <message>
        <source>A dock goes on a straight piece of shore, or of a death area&apos;s rim.</source>
        <translation>Ein Steg gehört auf ein gerades Stück Ufer oder Rand einer Todeszone.</translation>
    </message>
    <message>
        <source>A grunt cannot start on this tile.</source>
        <translation>Auf dieser Kachel kann kein Grunt beginnen.</translation>
    </message>
    <message>
        <source>Windows keeps the name &quot;%1&quot; for a device</source>
        <translation>Windows reserviert den Namen „%1“ für ein Gerät</translation>
    </message>
    <message>
        <source>on Windows a name such as &quot;%1&quot; cannot end in a dot or a space</source>
        <translation>unter Windows darf ein Name wie „%1“ nicht mit einem Punkt oder Leerzeichen enden</translation>
    </message>
    <message>
        <source>on Windows a name such as &quot;%1&quot; cannot hold any of \ : * ? &quot; &lt; &gt; |</source>
        <translation>unter Windows darf ein Name wie „%1“ keines der Zeichen \ : * ? &quot; &lt; &gt; | enthalten</translation>
    </message>
    <message>
        <source>another program has it open; close it there and try again</source>
        <translation>ein anderes Programm hat die Datei geöffnet; dort schließen und erneut versuchen</translation>
    </message>
    <message>
        <source>the path is too long for Windows; choose a folder with a shorter one</source>
        <translation>der Pfad ist für Windows zu lang; bitte einen Ordner mit kürzerem Pfad wählen</translation>
    </message>
    <message>
        <source>Windows takes &quot;%1&quot; and &quot;%2&quot; for the same name</source>
        <translation>Windows hält „%1“ und „%2“ für denselben Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do as a name: %2</source>
        <translation>„%1“ geht nicht als Name: %2</translation>
    </message>
    <message>
        <source>The set cannot be used on Windows: %1</source>
        <translation>Das Paket ist unter Windows nicht verwendbar: %1</translation>
    </message>
    <message>
        <source>There is nothing in it to place.</source>
        <translation>Darin ist nichts zum Platzieren.</translation>
    </message>
    <message>
        <source>It is larger than any map.</source>
        <translation>Das ist größer als jede Karte.</translation>
    </message>
    <message>
        <source>That rock already hides: %1</source>
        <translation>Dieser Fels versteckt schon: %1</translation>
    </message>
    <message>
        <source>A remark for designers. The game shows nothing.</source>
        <translation>Eine Anmerkung für Designer. Das Spiel zeigt nichts an.</translation>
    </message>
    <message>
        <source>There is no pyramid, bridge or two-way arrow in that box.</source>
        <translation>In diesem Rahmen ist keine Pyramide, keine Brücke und kein Wendepfeil.</translation>
    </message>
    <message>
        <source>This cannot be hidden: %1</source>
        <translation>Das lässt sich nicht verstecken: %1</translation>
    </message>
    <message>
        <source>At %1, %2: %3</source>
        <translation>Bei %1, %2: %3</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird zu %2</translation>
    </message>
    <message>
        <source>up</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Lily pad</source>
        <translation>Seerosenblatt</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>as usual (%1 ms)</source>
        <translation>wie üblich (%1 ms)</translation>
    </message>
    <message>
        <source>An image set of the game. With your own GRUNTZ.REZ the list has them all.</source>
        <translation>Ein Bildersatz des Spiels. Mit der eigenen GRUNTZ.REZ enthält die Liste alle.</translation>
    </message>
    <message>
        <source>%1 [%2]</source>
        <translation>%1 [%2]</translation>
    </message>
    <message>
        <source>%3 at %1, %2</source>
        <translation>%3 bei %1, %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Timers are running for: %1</source>
        <translation>Die Zeit läuft für: %1</translation>
    </message>
    <message>
        <source>The switch moved: %1</source>
        <translation>Der Schalter hat bewegt: %1</translation>
    </message>
    <message>
        <source>No effect: %1</source>
        <translation>Ohne Wirkung: %1</translation>
    </message>
    <message>
        <source>not a maze, so it has no questions</source>
        <translation>kein Labyrinth, also ohne Fragen</translation>
    </message>
    <message>
        <source>the sheet would replace the maze itself</source>
        <translation>das Blatt würde das Labyrinth selbst ersetzen</translation>
    </message>
    <message>
        <source>Use the question&apos;s sum</source>
        <translation>Rechnung der Frage verwenden</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>Frage bearbeiten</translation>
    </message>
    <message>
        <source>The answer depends on the random number NUM%1, which the question never shows</source>
        <translation>Die Antwort hängt von der Zufallszahl NUM%1 ab, die die Frage nicht zeigt</translation>
    </message>
    <message>
        <source>The question shows another sum than the answer, which is worked out as %1</source>
        <translation>Die Frage zeigt eine andere Rechnung als die Antwort, die als %1 berechnet wird</translation>
    </message>
    <message>
        <source>Add a challenge</source>
        <translation>Aufgabe hinzufügen</translation>
    </message>
    <message>
        <source>%1 chest: only a challenge opens it, and this room has none</source>
        <translation>Truhe im %1: Nur eine Aufgabe öffnet sie, und dieser Raum hat keine</translation>
    </message>
    <message>
        <source>The question is still the example that it started with</source>
        <translation>Die Frage ist noch das Beispiel vom Anfang</translation>
    </message>
    <message>
        <source>The question can be skipped: an exit can be reached without this room</source>
        <translation>Die Frage lässt sich überspringen: Ein Ausgang ist ohne diesen Raum erreichbar</translation>
    </message>
    <message>
        <source>The question can be skipped: the way on is open</source>
        <translation>Die Frage lässt sich überspringen: Der Weg weiter steht offen</translation>
    </message>
    <message>
        <source>Close the doors that lead on</source>
        <translation>Weiterführende Türen schließen</translation>
    </message>
    <message>
        <source>the way leads through the exit, room %1, where the maze ends</source>
        <translation>der Weg führt durch den Ausgang, Raum %1, wo das Labyrinth endet</translation>
    </message>
    <message>
        <source>the way leads through a locked door in room %1, whose key cannot be had</source>
        <translation>der Weg führt durch eine verschlossene Tür in Raum %1, deren Schlüssel nicht zu bekommen ist</translation>
    </message>
    <message>
        <source>the way leads through a door in room %1, which has no challenge to open it</source>
        <translation>der Weg führt durch eine Tür in Raum %1, der keine Aufgabe hat, die sie öffnet</translation>
    </message>
    <message>
        <source>The room cannot be reached: %1</source>
        <translation>Der Raum ist nicht erreichbar: %1</translation>
    </message>
    <message>
        <source>%1 rooms cannot be reached (%2): %3</source>
        <translation>%1 Räume sind nicht erreichbar (%2): %3</translation>
    </message>
    <message>
        <source>Move the exit to room %1</source>
        <translation>Ausgang in Raum %1 verlegen</translation>
    </message>
    <message>
        <source>no passage leads there from the entrance</source>
        <translation>kein Durchgang führt vom Eingang dorthin</translation>
    </message>
    <message>
        <source>The maze has no exit, before which new rooms would go.</source>
        <translation>Das Labyrinth hat keinen Ausgang, vor den neue Räume kämen.</translation>
    </message>
    <message>
        <source>The exit has no free wall to build on.</source>
        <translation>Der Ausgang hat keine freie Wand zum Anbauen.</translation>
    </message>
    <message>
        <source>Type a sum with ranges, such as [2-9] × [2-9], for numbers that are drawn afresh. They are then called NUM1, NUM2 and so on.</source>
        <translation>Eine Rechnung mit Bereichen wie [2-9] × [2-9] ergibt jedes Mal neue Zahlen. Sie heißen dann NUM1, NUM2 und so weiter.</translation>
    </message>
    <message>
        <source>Second picture</source>
        <translation>Zweites Bild</translation>
    </message>
    <message>
        <source>Chest holds</source>
        <translation>In der Truhe</translation>
    </message>
    <message>
        <source>Chest type</source>
        <translation>Truhenart</translation>
    </message>
    <message>
        <source>Door type</source>
        <translation>Türart</translation>
    </message>
    <message>
        <source>The player recovers it here, once it has been revealed. Typing another name renames it.</source>
        <translation>Der Spieler findet es hier, sobald es aufgedeckt ist. Ein anderer Name benennt es um.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>There are no questions yet.</source>
        <translation>Es gibt noch keine Fragen.</translation>
    </message>
    <message>
        <source>the points &quot;%1&quot; could be thousands or a fraction; write them without a point or comma</source>
        <translation>die Punkte „%1“ könnten Tausender oder ein Bruch sein; bitte ohne Punkt und Komma schreiben</translation>
    </message>
    <message>
        <source>the points must be a whole number, not &quot;%1&quot;</source>
        <translation>die Punkte müssen eine ganze Zahl sein, nicht „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no room number</source>
        <translation>„%1“ ist keine Raumnummer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands beyond the last column; a cell with a comma or semicolon in it needs quotation marks</source>
        <translation>„%1“ steht hinter der letzten Spalte; eine Zelle mit Komma oder Semikolon braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>there are more than %1 questions</source>
        <translation>es sind mehr als %1 Fragen</translation>
    </message>
    <message>
        <source>there are no questions with answers; each row needs a question, and its answer in the next column</source>
        <translation>es gibt keine Fragen mit Antworten; jede Zeile braucht eine Frage und in der nächsten Spalte ihre Antwort</translation>
    </message>
    <message>
        <source>both commas and semicolons could separate the columns; put a first row with the headings Question and Answer above them</source>
        <translation>sowohl Kommas als auch Semikolons könnten die Spalten trennen; bitte eine erste Zeile mit den Überschriften Frage und Antwort darübersetzen</translation>
    </message>
    <message>
        <source>the table is larger than %1 MB</source>
        <translation>die Tabelle ist größer als %1 MB</translation>
    </message>
    <message>
        <source>this is no table of text; in the spreadsheet, save it as CSV, or copy its rows</source>
        <translation>das ist keine Texttabelle; bitte in der Tabellenkalkulation als CSV speichern oder die Zeilen kopieren</translation>
    </message>
    <message>
        <source>The sum breaks off.</source>
        <translation>Die Rechnung bricht ab.</translation>
    </message>
    <message>
        <source>The sum is not understood at &quot;%1&quot;. It may have numbers, NUM1 and so on, + − × ÷ and brackets.</source>
        <translation>Die Rechnung ist bei „%1“ unverständlich. Erlaubt sind Zahlen, NUM1 und so weiter, + − × ÷ und Klammern.</translation>
    </message>
    <message>
        <source>The game works from left to right, and no order of this sum gives the result that it has at school. Make it two questions.</source>
        <translation>Das Spiel rechnet von links nach rechts, und keine Reihenfolge dieser Rechnung ergibt dasselbe wie in der Schule. Bitte zwei Fragen daraus machen.</translation>
    </message>
    <message>
        <source>There is no NUM%1. NUM1 is the first range in the question.</source>
        <translation>NUM%1 gibt es nicht. NUM1 ist der erste Bereich in der Frage.</translation>
    </message>
    <message>
        <source>The sum has more than %1 numbers and signs.</source>
        <translation>Die Rechnung hat mehr als %1 Zahlen und Zeichen.</translation>
    </message>
    <message>
        <source>The question does not show its sum. Give that as the answer, such as NUM1 + NUM2, where NUM1 is the question&apos;s first range.</source>
        <translation>Die Frage zeigt ihre Rechnung nicht. Bitte diese als Antwort angeben, etwa NUM1 + NUM2, wobei NUM1 der erste Bereich der Frage ist.</translation>
    </message>
    <message>
        <source>the row has no question</source>
        <translation>die Zeile hat keine Frage</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no answer</source>
        <translation>„%1“ hat keine Antwort</translation>
    </message>
    <message>
        <source>Points must be a whole number, not &quot;%1&quot;.</source>
        <translation>Punkte müssen eine ganze Zahl sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The program&apos;s records</source>
        <translation>Vermerke des Programms</translation>
    </message>
    <message>
        <source>Locked doors</source>
        <translation>Verschlossene Türen</translation>
    </message>
    <message>
        <source>North wall</source>
        <translation>Nordwand</translation>
    </message>
    <message>
        <source>East wall</source>
        <translation>Ostwand</translation>
    </message>
    <message>
        <source>South wall</source>
        <translation>Südwand</translation>
    </message>
    <message>
        <source>West wall</source>
        <translation>Westwand</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Kein Schlüssel</translation>
    </message>
    <message>
        <source>Or type it</source>
        <translation>Oder als Text</translation>
    </message>
    <message>
        <source>As at school, such as NUM1 + NUM2 × 3. It is put into the order in which the game gets the same result.</source>
        <translation>Wie in der Schule, etwa NUM1 + NUM2 × 3. Sie wird so umgestellt, dass das Spiel dasselbe Ergebnis erhält.</translation>
    </message>
    <message>
        <source>a cell starts with a quotation mark, but does not end with one</source>
        <translation>eine Zelle beginnt mit einem Anführungszeichen, endet aber nicht mit einem</translation>
    </message>
    <message>
        <source>The winning replay %1 now fails at move %2: %3</source>
        <translation>Die Siegaufzeichnung %1 scheitert jetzt bei Zug %2: %3</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>ein PDF-Dokument</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>A number with one decimal.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>The winning replay %1 would not win in the real game. At tick %2: %3</source>
        <translation>Die Siegaufzeichnung %1 würde im echten Spiel nicht gewinnen. Bei Takt %2: %3</translation>
    </message>
    <message>
        <source>McMinos gets to speed %1, at which the game crashes</source>
        <translation>McMinos erreicht Tempo %1, bei dem das Spiel abstürzt</translation>
    </message>
    <message>
        <source>Cookies, chocolate or speed-up fields can bring McMinos to speed %1, at which the game cannot move him properly</source>
        <translation>Kekse, Schokolade oder Tempofelder können McMinos auf Tempo %1 bringen, bei dem das Spiel ihn nicht richtig bewegen kann</translation>
    </message>
    <message>
        <source>The game reads %1 as two cells of floor, which shifts the rest of its row</source>
        <translation>Das Spiel liest %1 als zwei Felder Boden, was den Rest der Zeile verschiebt</translation>
    </message>
    <message>
        <source>An armed mine on an edge that does not wrap crashes the game when it goes off</source>
        <translation>Eine scharfe Mine an einem Rand ohne Übergang lässt das Spiel abstürzen, wenn sie hochgeht</translation>
    </message>
    <message>
        <source>The game shows its own picture of this in its level menu. The name of any other of its pictures can be typed, with a comma and a number for an animation frame.</source>
        <translation>Das Spiel zeigt im Levelmenü sein eigenes Bild davon. Der Name jedes anderen seiner Bilder lässt sich eintippen, mit Komma und Zahl für ein Einzelbild der Animation.</translation>
    </message>
    <message>
        <source>What follows the loss of a life. The game plays those that are only in its manual like the first one. Falling into a hole always starts the level afresh.</source>
        <translation>Was auf den Verlust eines Lebens folgt. Was nur in seiner Anleitung steht, behandelt das Spiel wie den ersten Eintrag. Nach dem Sturz in ein Loch beginnt das Level immer von vorn.</translation>
    </message>
    <message>
        <source>McMinos stays put (only in the manual)</source>
        <translation>McMinos bleibt stehen (nur laut Anleitung)</translation>
    </message>
    <message>
        <source>Bonus level ends (only in the manual)</source>
        <translation>Bonuslevel endet (nur laut Anleitung)</translation>
    </message>
    <message>
        <source>Everyone stays put (only in the manual)</source>
        <translation>Alle bleiben stehen (nur laut Anleitung)</translation>
    </message>
    <message>
        <source>McMinos, in outline</source>
        <translation>McMinos als Umriss</translation>
    </message>
    <message>
        <source>McMinos, cheering</source>
        <translation>McMinos, jubelnd</translation>
    </message>
    <message>
        <source>McMinos, dying</source>
        <translation>McMinos, sterbend</translation>
    </message>
    <message>
        <source>McMinos, poisoned</source>
        <translation>McMinos, vergiftet</translation>
    </message>
    <message>
        <source>McMinos, walking</source>
        <translation>McMinos, gehend</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Lit bomb</source>
        <translation>Gezündete Bombe</translation>
    </message>
    <message>
        <source>Lit dynamite</source>
        <translation>Gezündetes Dynamit</translation>
    </message>
    <message>
        <source>He could not work out the puzzle, so these figures say little.</source>
        <translation>Er konnte das Rätsel nicht lösen, daher sagen diese Zahlen wenig.</translation>
    </message>
    <message>
        <source>Runs that did not count as wins: %1. %2</source>
        <translation>Läufe, die nicht als Sieg zählten: %1. %2</translation>
    </message>
    <message>
        <source>Not used in any win: %1.</source>
        <translation>In keinem Sieg benutzt: %1.</translation>
    </message>
    <message>
        <source>The title is missing in German.</source>
        <translation>Der Titel fehlt auf Deutsch.</translation>
    </message>
    <message>
        <source>The story is missing in German.</source>
        <translation>Die Geschichte fehlt auf Deutsch.</translation>
    </message>
    <message>
        <source>A model player won %1 of %2 runs.</source>
        <translation>Ein Modellspieler gewann %1 von %2 Läufen.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>Verlorene Leben</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Schübe</translation>
    </message>
    <message>
        <source>a new set needs a new or empty folder</source>
        <translation>ein neues Paket braucht einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>%1 cannot be moved there</source>
        <translation>%1 lässt sich nicht dorthin verschieben</translation>
    </message>
    <message>
        <source>%1 Some runs did not count. %2</source>
        <translation>%1 Manche Läufe zählten nicht. %2</translation>
    </message>
    <message>
        <source>Your fort has fallen to %1.</source>
        <translation>Ihre Festung wurde erobert von: %1.</translation>
    </message>
    <message>
        <source>That is too few to say whether a base is favoured.</source>
        <translation>Das sind zu wenige, um zu sagen, ob eine Basis im Vorteil ist.</translation>
    </message>
    <message>
        <source>The wins differ no more than luck explains.</source>
        <translation>Die Unterschiede bei den Siegen lassen sich mit Zufall erklären.</translation>
    </message>
    <message>
        <source>The wins differ more than luck explains, in favour of %1.</source>
        <translation>Die Unterschiede bei den Siegen sind kein Zufall. Im Vorteil ist: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 matches ended within 30 minutes. %3</source>
        <translation>%1 von %2 Partien endeten innerhalb von 30 Minuten. %3</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>First fight</source>
        <translation>Erster Kampf</translation>
    </message>
    <message>
        <source>Steps to the others</source>
        <translation>Schritte zu den anderen</translation>
    </message>
    <message>
        <source>Steps to a tool</source>
        <translation>Schritte zum Werkzeug</translation>
    </message>
    <message>
        <source>On average those took %1 minutes.</source>
        <translation>Im Mittel dauerten sie %1 Minuten.</translation>
    </message>
    <message>
        <source>A match needs a Battlez map with the forts of at least two teams.</source>
        <translation>Eine Partie braucht eine Battlez-Karte mit den Festungen von mindestens zwei Teams.</translation>
    </message>
    <message>
        <source>The map has no fort.</source>
        <translation>Die Karte hat keine Festung.</translation>
    </message>
    <message>
        <source>the fort</source>
        <translation>die Festung</translation>
    </message>
    <message>
        <source>No megaphone ever calls the warpstone.</source>
        <translation>Kein Megafon ruft je den Warpstein.</translation>
    </message>
    <message>
        <source>The map has no warpstone.</source>
        <translation>Die Karte hat keinen Warpstein.</translation>
    </message>
    <message>
        <source>the megaphone</source>
        <translation>das Megafon</translation>
    </message>
    <message>
        <source>the warpstone</source>
        <translation>den Warpstein</translation>
    </message>
    <message>
        <source>Walls shut off %3 at %1, %2.</source>
        <translation>Wände versperren %3 bei %1, %2.</translation>
    </message>
    <message>
        <source>which the map does not have</source>
        <translation>was es auf der Karte nicht gibt</translation>
    </message>
    <message>
        <source>which no grunt can get before it</source>
        <translation>was kein Grunt vorher bekommen kann</translation>
    </message>
    <message>
        <source>but no megaphone before it calls anything</source>
        <translation>aber kein Megafon davor ruft etwas</translation>
    </message>
    <message>
        <source>but the only megaphone before it calls this: %1</source>
        <translation>aber das einzige Megafon davor ruft: %1</translation>
    </message>
    <message>
        <source>but the megaphones before it call only these: %1</source>
        <translation>aber die Megafone davor rufen nur: %1</translation>
    </message>
    <message>
        <source>The way at %1, %2 opens by the switch at %3, %4, which no grunt can get to.</source>
        <translation>Den Weg bei %1, %2 öffnet der Schalter bei %3, %4, den kein Grunt erreicht.</translation>
    </message>
    <message>
        <source>The way at %1, %2 is open only while someone holds the switch at %3, %4, and a lone grunt cannot do both.</source>
        <translation>Der Weg bei %1, %2 ist nur offen, solange jemand auf dem Schalter bei %3, %4 steht, und ein Grunt allein kann nicht beides.</translation>
    </message>
    <message>
        <source>The way at %1, %2 opens by the checkpoint at %3, %4, which asks for this: %5, %6.</source>
        <translation>Den Weg bei %1, %2 öffnet der Checkpoint bei %3, %4. Er verlangt: %5, %6.</translation>
    </message>
    <message>
        <source>It takes %3 grunts to get through at %1, %2, and the player has only %4.</source>
        <translation>Um bei %1, %2 durchzukommen, braucht es %3 Grunts, und der Spieler hat nur %4.</translation>
    </message>
    <message>
        <source>No switch opens the way at %1, %2.</source>
        <translation>Kein Schalter öffnet den Weg bei %1, %2.</translation>
    </message>
    <message>
        <source>The arrow at %1, %2 points the wrong way.</source>
        <translation>Der Pfeil bei %1, %2 zeigt in die falsche Richtung.</translation>
    </message>
    <message>
        <source>Gauntletz cannot get through at %1, %2.</source>
        <translation>Mit Gauntletz kommt man bei %1, %2 nicht durch.</translation>
    </message>
    <message>
        <source>The bricks at %1, %2 need gauntletz, %3.</source>
        <translation>Für die Ziegel bei %1, %2 braucht man Gauntletz, %3.</translation>
    </message>
    <message>
        <source>The rock at %1, %2 needs gauntletz, %3.</source>
        <translation>Für den Fels bei %1, %2 braucht man Gauntletz, %3.</translation>
    </message>
    <message>
        <source>The warpstone would have to swim at %1, %2, but it takes the place of a tool.</source>
        <translation>Der Warpstein müsste bei %1, %2 schwimmen, aber er nimmt den Platz des Werkzeugs ein.</translation>
    </message>
    <message>
        <source>The warpstone would have to fly at %1, %2, but it takes the place of a tool.</source>
        <translation>Der Warpstein müsste bei %1, %2 fliegen, aber er nimmt den Platz des Werkzeugs ein.</translation>
    </message>
    <message>
        <source>The ground at %1, %2 needs a shovel, %3.</source>
        <translation>Für den Boden bei %1, %2 braucht man eine Schaufel, %3.</translation>
    </message>
    <message>
        <source>The warpstone cannot be carried past %1, %2, since it takes the place of a tool.</source>
        <translation>Der Warpstein lässt sich nicht an %1, %2 vorbeitragen, da er den Platz des Werkzeugs einnimmt.</translation>
    </message>
    <message>
        <source>The water at %1, %2 needs a toob, %3.</source>
        <translation>Für das Wasser bei %1, %2 braucht man einen Toob, %3.</translation>
    </message>
    <message>
        <source>The gap at %1, %2 needs wingz, %3.</source>
        <translation>Für den Abgrund bei %1, %2 braucht man Wingz, %3.</translation>
    </message>
    <message>
        <source>Nothing gets past %1, %2.</source>
        <translation>An %1, %2 kommt nichts vorbei.</translation>
    </message>
    <message>
        <source>the tile</source>
        <translation>die Kachel</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Hidden switch</source>
        <translation>Versteckter Schalter</translation>
    </message>
    <message>
        <source>The run is over by then.</source>
        <translation>Zu diesem Zeitpunkt ist der Lauf schon vorbei.</translation>
    </message>
    <message>
        <source>Every way to play was tried, and none gets there. The best leaves the marked places undone.</source>
        <translation>Jede Spielweise wurde versucht, und keine führt dorthin. Die beste lässt die markierten Stellen offen.</translation>
    </message>
    <message>
        <source>A way was found, but it does not count. %1</source>
        <translation>Ein Weg wurde gefunden, aber er zählt nicht. %1</translation>
    </message>
    <message>
        <source>No way was found. The marks show where the best attempt ends.</source>
        <translation>Es wurde kein Weg gefunden. Die Markierungen zeigen, wo der beste Versuch endet.</translation>
    </message>
    <message>
        <source>No way was found. The best attempt raises %1 of %2 checkpoint flags, and ends at the marks.</source>
        <translation>Es wurde kein Weg gefunden. Der beste Versuch hisst %1 von %2 Checkpoint-Flaggen und endet an den Markierungen.</translation>
    </message>
    <message>
        <source>Make %1 call number %2</source>
        <translation>%1 zum Ruf Nummer %2 machen</translation>
    </message>
    <message>
        <source>A Battlez map is no puzzle. Ask whether it is fair instead.</source>
        <translation>Eine Battlez-Karte ist kein Rätsel. Fragen Sie stattdessen, ob sie fair ist.</translation>
    </message>
    <message>
        <source>Give it the ID of its tile</source>
        <translation>Ihm die ID seiner Kachel geben</translation>
    </message>
    <message>
        <source>the answer &quot;%1&quot; could mean that option, or the one in that place; keep only a column with the answers themselves</source>
        <translation>die Antwort „%1“ kann diese Auswahl meinen oder die an dieser Stelle; behalten Sie nur eine Spalte mit den Antworten selbst</translation>
    </message>
</context>
</TS>
