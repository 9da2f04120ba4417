appId: org.bootfold.app
productName: Bootfold
directories:
  output: dist
  buildResources: build
# Every library is bundled into out/, so no node_modules go in.
files:
  - out/**
  - '!node_modules/**'
npmRebuild: false
electronLanguages: [en-US]
icon: build/icon.png
linux:
  executableName: bootfold
  category: Science
  target: dir
mac:
  category: public.app-category.education
  target: dir
win:
  target: dir
