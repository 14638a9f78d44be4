; Installs for one user, so it needs no administrator.
!cd ../..
!include build/installer.nsh ; build.py defines VERSION and OUT there
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Annealab"

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode" ; not every NSIS can make one of 64 bits
    Target amd64-unicode
!else
    Unicode true
!endif
Name "Annealab"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Annealab"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!define MUI_ICON "build/annealab.ico"
!define MUI_UNICON "build/annealab.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\annealab.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString RUNNING ${LANG_ENGLISH} "Annealab is running. Close it, and try again."
LangString RUNNING ${LANG_SIMPCHINESE} "Annealab 正在运行。请关闭后重试。"

; A program that runs cannot be opened for writing. Its files must then stay whole.
!macro WaitFor PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(RUNNING) /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Only what was installed goes, in case someone has saved work in this folder.
!macro RemoveFiles
    !insertmacro WaitFor annealab.exe
    !insertmacro WaitFor annealab.com
    Delete "$INSTDIR\annealab.exe"
    Delete "$INSTDIR\annealab.com"
    Delete "$INSTDIR\annealab.pkg"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
!macroend

!macro Associate SUFFIX KIND
    WriteRegStr HKCU "${CLASSES}\.${SUFFIX}" "" "Annealab.${SUFFIX}"
    WriteRegStr HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "Annealab.${SUFFIX}" ""
    WriteRegStr HKCU "${CLASSES}\Annealab.${SUFFIX}" "" "${KIND}"
    WriteRegStr HKCU "${CLASSES}\Annealab.${SUFFIX}\DefaultIcon" "" "$INSTDIR\annealab.exe,0"
    WriteRegStr HKCU "${CLASSES}\Annealab.${SUFFIX}\shell\open\command" "" '"$INSTDIR\annealab.exe" "%1"'
!macroend

!macro Dissociate SUFFIX KIND
    ReadRegStr $0 HKCU "${CLASSES}\.${SUFFIX}" ""
    ${If} $0 == "Annealab.${SUFFIX}"
        DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids" "Annealab.${SUFFIX}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${SUFFIX}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${SUFFIX}"
    DeleteRegKey HKCU "${CLASSES}\Annealab.${SUFFIX}"
!macroend

!macro ForEachKindOfFile ACTION
    !insertmacro ${ACTION} tsp "TSPLIB cities"
    !insertmacro ${ACTION} scene "Annealab scene"
    !insertmacro ${ACTION} lecture "Annealab lecture"
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; associations have changed
!macroend

Section
    !insertmacro RemoveFiles
    SetOutPath "$INSTDIR"
    File /r "dist\windows\Annealab\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; the folder in which the shortcut starts, and so the first file dialog
    CreateShortcut "$SMPROGRAMS\Annealab.lnk" "$INSTDIR\annealab.exe"
    !insertmacro ForEachKindOfFile Associate
    WriteRegStr HKCU "${UNINSTALL}" DisplayName "Annealab"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\annealab.exe"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Annealab.lnk"
    !insertmacro ForEachKindOfFile Dissociate
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
