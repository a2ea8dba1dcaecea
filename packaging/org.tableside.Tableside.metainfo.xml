<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tableside.Tableside</id>
  <name>Tableside</name>
  <summary>Keep the score beside a real board</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>Tableside keeps the score, says what happens next and does the arithmetic for Age of Steam, History of the World,
      Neutronium: Parallel Wars and Warhammer 40,000. The pieces and dice stay on the table.</p>
    <p>The games belong to their publishers, who do not endorse this app.</p>
  </description>
  <launchable type="desktop-id">org.tableside.Tableside.desktop</launchable>
  <provides>
    <binary>tableside</binary>
    <mediatype>application/x-tableside-record</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
