<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="objects" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="undercrust-objects.png" width="128" height="64"/>
 <tile id="0" type="start"/>
 <tile id="1" type="flag"/>
 <tile id="2" type="checkpoint"/>
 <tile id="3" type="chest"/>
 <tile id="4" type="switch"/>
 <tile id="5" type="upgrade"/>
 <tile id="6" type="room"/>
 <tile id="7" type="bread"/>
 <tile id="8" type="crystal"/>
 <tile id="9" type="heart"/>
 <tile id="10" type="ammo"/>
 <tile id="11" type="weapon"/>
 <tile id="12" type="door"/>
 <tile id="13" type="cracked"/>
 <tile id="14" type="platform"/>
 <tile id="15" type="mafia"/>
 <tile id="16" type="car"/>
 <tile id="17" type="dog"/>
 <tile id="18" type="walker"/>
 <tile id="19" type="leaper"/>
 <tile id="20" type="flyer"/>
 <tile id="21" type="crawler"/>
 <tile id="22" type="spider"/>
 <tile id="23" type="turret"/>
 <tile id="24" type="charger"/>
 <tile id="25" type="spitter"/>
 <tile id="26" type="nest"/>
 <tile id="27" type="beast"/>
 <tile id="28" type="van"/>
 <tile id="29" type="don"/>
 <tile id="30" type="entrance"/>
 <tile id="31" type="batch"/>
</tileset>
