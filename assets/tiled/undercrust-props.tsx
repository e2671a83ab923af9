<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="64" tileheight="64" tilecount="40" columns="8">
 <tileoffset x="-24" y="0"/>
 <image source="undercrust-props.png" width="512" height="320"/>
 <tile id="0" type="prop_tree"/>
 <tile id="1" type="prop_bush"/>
 <tile id="2" type="prop_flowers"/>
 <tile id="3" type="prop_lamp"/>
 <tile id="4" type="prop_bench"/>
 <tile id="5" type="prop_railing"/>
 <tile id="6" type="prop_chimney"/>
 <tile id="7" type="prop_table"/>
 <tile id="8" type="prop_stall"/>
 <tile id="9" type="prop_column"/>
 <tile id="10" type="prop_fountain"/>
 <tile id="11" type="prop_metro"/>
 <tile id="12" type="prop_bakery"/>
 <tile id="13" type="prop_arrow"/>
 <tile id="14" type="prop_barrel"/>
 <tile id="15" type="prop_torch"/>
 <tile id="16" type="prop_bones"/>
 <tile id="17" type="prop_rubble"/>
 <tile id="18" type="prop_mushrooms"/>
 <tile id="19" type="prop_web"/>
 <tile id="20" type="prop_statue"/>
 <tile id="21" type="prop_sacre_coeur"/>
 <tile id="22" type="prop_moulin"/>
 <tile id="23" type="prop_arc"/>
 <tile id="24" type="prop_obelisk"/>
 <tile id="25" type="prop_guimard"/>
 <tile id="26" type="prop_notre_dame"/>
 <tile id="27" type="prop_luxembourg"/>
 <tile id="28" type="prop_louvre"/>
 <tile id="29" type="prop_opera"/>
 <tile id="30" type="prop_station"/>
 <tile id="31" type="prop_warehouse"/>
 <tile id="32" type="prop_pantheon"/>
</tileset>
