<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Known by its content, since other programs have .ron files too. -->
  <mime-type type="application/x-ninefold">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <magic>
      <match type="string" offset="0:256" value="Puzzle(">
        <match type="string" offset="0:512" value="version:"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
