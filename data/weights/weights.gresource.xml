<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/weights">
    <file>ataxx-clone.bin</file>
    <file>ataxx.bin</file>
    <file>go-people.bin</file>
    <file>go-reading.bin</file>
    <file>go.bin</file>
    <file>gomoku.bin</file>
  </gresource>
</gresources>
