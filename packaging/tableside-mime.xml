<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tableside-record">
    <comment>Tableside record</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tableside"/>
    <magic><match type="string" offset="0:64" value="tableside-record"/></magic>
  </mime-type>
</mime-info>
