<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/courses">
    <file>ataxx.sgf</file>
    <file>go.sgf</file>
    <file>gomoku.sgf</file>
    <file>renju.sgf</file>
  </gresource>
</gresources>
