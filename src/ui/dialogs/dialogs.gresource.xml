<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/stoneware">
    <file>dialogs.css</file>
    <file>sw-collection-dialog.ui</file>
    <file>sw-encoding-dialog.ui</file>
    <file>sw-export-dialog.ui</file>
    <file>sw-info-dialog.ui</file>
    <file>sw-move-picker.ui</file>
    <file>sw-new-game-dialog.ui</file>
    <file>sw-replay-dialog.ui</file>
    <file>sw-save-dialog.ui</file>
    <file>sw-start-page.ui</file>
    <file>sw-take-back-dialog.ui</file>
  </gresource>
</gresources>
