#!/usr/bin/env bash
# Runs a Windows program under Wine, in a Windows of its own in the cache folder.
# With --start-server or --stop-server, starts or ends Wine's own processes.
export WINEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/mazewright-windows/wine
export WINEDEBUG=${WINEDEBUG:--all}
# No offers to download Mono and Gecko, no entries in the desktop's menus, and no debugger that waits for a click.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d'
# Wine takes the encoding of file names from the locale.
export LC_ALL=C.UTF-8
# Wine hands on a variable of Qt's only behind this prefix. Tests have no console, and no screen to take fonts from.
export WINEQT_FORCE_STDERR_LOGGING=1 WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu

case ${1:-} in
--start-server)
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    wine wineboot --init
    # Qt 6 needs it.
    wine winecfg -v win10
    ;;
--stop-server) wineserver --kill ;;
*) exec wine "$@" ;;
esac
