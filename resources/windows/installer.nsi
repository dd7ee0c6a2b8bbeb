; Installs for one user, so it needs no administrator. tools/windows/package.sh defines VERSION, STAGED and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mazewright"
!define CLASSES "Software\Classes"
!define EDITOR "$INSTDIR\bin\mazewright.exe"

Name Mazewright
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Mazewright"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Mazewright ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Mazewright
VIAddVersionKey /LANG=0 FileDescription "Mazewright Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON mazewright.ico
!define MUI_UNICON mazewright.ico
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString mapType ${LANG_ENGLISH} "Gruntz map"
LangString mapType ${LANG_GERMAN} "Gruntz-Karte"
LangString levelType ${LANG_ENGLISH} "McMinos level"
LangString levelType ${LANG_GERMAN} "McMinos-Level"
LangString openMaps ${LANG_ENGLISH} "Open Gruntz maps (.wwd) by double click"
LangString openMaps ${LANG_GERMAN} "Gruntz-Karten (.wwd) per Doppelklick öffnen"
LangString openLevels ${LANG_ENGLISH} "Open McMinos levels (.asx) by double click"
LangString openLevels ${LANG_GERMAN} "McMinos-Level (.asx) per Doppelklick öffnen"
LangString running ${LANG_ENGLISH} "Mazewright is running. Save your work and close it, then try again."
LangString running ${LANG_GERMAN} "Mazewright läuft noch. Bitte die Arbeit speichern, das Programm schließen und es erneut versuchen."

; A running program's file cannot be written.
!macro WaitUntilClosed
    ${While} ${FileExists} "${EDITOR}"
        ClearErrors
        FileOpen $0 "${EDITOR}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${EndWhile}
!macroend

; Lists Mazewright under "Open with".
!macro OfferType extension type description
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${EDITOR}" "%1"'
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${type}" ""
!macroend

; Remembers the program that had the type, to give it back.
!macro TakeType extension type
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 != "${type}"
        WriteRegStr HKCU "${CLASSES}\${type}" Previous $0
        WriteRegStr HKCU "${CLASSES}\${extension}" "" "${type}"
    ${EndIf}
!macroend

!macro ReleaseType extension type
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ReadRegStr $1 HKCU "${CLASSES}\${type}" Previous
    ${If} $0 == "${type}"
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
        ${If} $1 != ""
            WriteRegStr HKCU "${CLASSES}\${extension}" "" $1
        ${EndIf}
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${type}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
    DeleteRegKey HKCU "${CLASSES}\${type}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section Mazewright
    SectionIn RO
    !insertmacro WaitUntilClosed
    ${If} ${FileExists} "${EDITOR}"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ; Only the older version knows all of its files.
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${STAGED}/Mazewright/*"
    !include "${STAGED}/protect.nsh"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\Mazewright.lnk" "${EDITOR}"
    !insertmacro OfferType .wwd Mazewright.Map "$(mapType)"
    !insertmacro OfferType .asx Mazewright.Level "$(levelType)"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Mazewright
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Mazewright project"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section "$(openMaps)"
    !insertmacro TakeType .wwd Mazewright.Map
SectionEnd

; Not chosen at first, since playlists have this extension too.
Section /o "$(openLevels)"
    !insertmacro TakeType .asx Mazewright.Level
SectionEnd

Section
    !insertmacro TellExplorer
SectionEnd

; Settings and recovery copies are the designer's, and stay.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${STAGED}/remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Mazewright.lnk"
    !insertmacro ReleaseType .wwd Mazewright.Map
    !insertmacro ReleaseType .asx Mazewright.Level
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorer
SectionEnd
