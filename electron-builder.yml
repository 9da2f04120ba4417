appId: org.bootfold.app
productName: Bootfold
copyright: © The Bootfold contributors
directories:
  output: dist
  buildResources: build
# Every library is bundled into out/, so no node_modules go in.
files:
  - out/**
  - '!out/NOTICES.txt'
  - '!node_modules/**'
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/NOTICES.txt, to: NOTICES.txt }
extraMetadata:
  # The deb target insists on the field, and takes an empty one. The workflow gives the repository's address.
  homepage: ''
afterExtract: ./build/after-extract.mjs
npmRebuild: false
publish: null
electronLanguages: [en-US, en]
icon: build/icon.png

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies to protect, and encrypting them would ask for the keychain.
  enableCookieEncryption: false

# Only projects are ours. Each system lists the data files in its own way, which leaves their default program alone.
fileAssociations:
  - ext: bootfold
    name: Bootfold.Project
    description: Bootfold project
    mimeType: application/x-bootfold
    role: Editor
    rank: Owner

linux:
  target: [AppImage, deb, tar.gz]
  # The command line is plain `bootfold`.
  executableName: bootfold-app
  syncDesktopName: true
  category: Science;Math
  synopsis: Cross-validation and the bootstrap
  maintainer: The Bootfold contributors
  mimeTypes:
    - text/csv
    - text/tab-separated-values
    - application/vnd.openxmlformats-officedocument.spreadsheetml.sheet
    - application/vnd.ms-excel
    - application/vnd.oasis.opendocument.spreadsheet
deb:
  packageCategory: science
  depends: [libgtk-3-0, libnss3, libasound2t64 | libasound2, libgbm1]
  recommends: []

mac:
  target: dmg
  category: public.app-category.education
  # Ad hoc, which names no one. Apple silicon runs nothing without a signature.
  identity: '-'
  hardenedRuntime: false
  fileAssociations:
    - ext: [csv, tsv, xlsx, xls, ods]
      name: Data table
      role: Viewer
      rank: Alternate

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  include: build/open-with.nsh
