<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/puzzles">
    <file compressed="true">ataxx-clone.sgf</file>
    <file compressed="true">ataxx.sgf</file>
    <file compressed="true">go.sgf</file>
    <file compressed="true">gomoku.sgf</file>
    <file compressed="true">renju.sgf</file>
  </gresource>
</gresources>
