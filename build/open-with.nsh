; Lists Bootfold under "Open with" for data files. electron-builder's own associations would make it their default.
!define DATA_CLASS "Bootfold.Data"

!macro offerFor EXTENSION
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${DATA_CLASS}" ""
!macroend

!macro withdrawFor EXTENSION
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${DATA_CLASS}"
!macroend

!macro forDataFiles ACTION
  !insertmacro ${ACTION} csv
  !insertmacro ${ACTION} tsv
  !insertmacro ${ACTION} xlsx
  !insertmacro ${ACTION} xls
  !insertmacro ${ACTION} ods
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${DATA_CLASS}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forDataFiles offerFor
!macroend

!macro customUnInstall
  !insertmacro forDataFiles withdrawFor
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${DATA_CLASS}"
!macroend
