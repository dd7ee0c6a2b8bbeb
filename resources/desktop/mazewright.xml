<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-mcminos-level">
    <comment>McMinos level</comment>
    <comment xml:lang="de">McMinos-Level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazewright"/>
    <!-- Playlists have this extension too, so the content decides. -->
    <glob pattern="*.asx"/>
    <magic priority="60">
      <match type="string" value="LEVEL:" offset="0:4096"/>
      <match type="string" value="LWID:" offset="0:4096"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-wap32-world">
    <comment>Gruntz or Claw map</comment>
    <comment xml:lang="de">Gruntz- oder Claw-Karte</comment>
    <icon name="mazewright"/>
    <glob pattern="*.wwd"/>
    <magic priority="40">
      <match type="little32" value="1524" offset="0"/>
    </magic>
  </mime-type>
</mime-info>
