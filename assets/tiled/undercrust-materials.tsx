<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="materials" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="undercrust-materials.png" width="128" height="32"/>
 <tile id="0" type="material_street"/>
 <tile id="1" type="material_grass"/>
 <tile id="2" type="material_house"/>
 <tile id="3" type="material_roof"/>
 <tile id="4" type="material_stone"/>
 <tile id="5" type="material_wood"/>
 <tile id="6" type="material_iron"/>
 <tile id="7" type="material_tile"/>
 <tile id="8" type="material_brick"/>
 <tile id="9" type="material_moss"/>
 <tile id="10" type="material_landmark"/>
</tileset>
