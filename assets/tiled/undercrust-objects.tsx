<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="objects" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="undercrust-objects.png" width="128" height="64"/>
 <tile id="0" type="start"/>
 <tile id="1" type="flag"/>
 <tile id="2" type="checkpoint"/>
 <tile id="3" type="chest">
  <properties>
   <property name="crystals" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4" type="switch">
  <properties>
   <property name="channel" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="5" type="upgrade">
  <properties>
   <property name="gift" type="string" propertytype="upgrade_gift" value="heal"/>
  </properties>
 </tile>
 <tile id="6" type="room">
  <properties>
   <property name="kind" type="string" propertytype="room_kind" value="maze"/>
   <property name="rank" type="int" value="1"/>
   <property name="ways" type="string" propertytype="room_ways" value="one"/>
  </properties>
 </tile>
 <tile id="7" type="bread"/>
 <tile id="8" type="crystal"/>
 <tile id="9" type="heart"/>
 <tile id="10" type="ammo"/>
 <tile id="11" type="weapon">
  <properties>
   <property name="kind" type="string" propertytype="weapon_kind" value="shotgun"/>
  </properties>
 </tile>
 <tile id="12" type="door">
  <properties>
   <property name="channel" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="13" type="cracked"/>
 <tile id="14" type="platform">
  <properties>
   <property name="width" type="int" value="3"/>
   <property name="speed" type="int" value="3"/>
   <property name="phase" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="15" type="mafia">
  <properties>
   <property name="facing" type="string" propertytype="mafia_facing" value="left"/>
   <property name="sight" type="int" value="7"/>
   <property name="patrol" type="int" value="6"/>
  </properties>
 </tile>
 <tile id="16" type="car">
  <properties>
   <property name="facing" type="string" propertytype="car_facing" value="left"/>
   <property name="speed" type="int" value="3"/>
   <property name="range" type="int" value="10"/>
  </properties>
 </tile>
 <tile id="17" type="dog">
  <properties>
   <property name="facing" type="string" propertytype="dog_facing" value="left"/>
   <property name="sight" type="int" value="7"/>
  </properties>
 </tile>
 <tile id="18" type="walker">
  <properties>
   <property name="facing" type="string" propertytype="walker_facing" value="left"/>
   <property name="round" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="19" type="leaper">
  <properties>
   <property name="facing" type="string" propertytype="leaper_facing" value="left"/>
   <property name="round" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="20" type="flyer">
  <properties>
   <property name="facing" type="string" propertytype="flyer_facing" value="left"/>
   <property name="round" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="21" type="crawler"/>
 <tile id="22" type="spider"/>
 <tile id="23" type="turret">
  <properties>
   <property name="sight" type="int" value="9"/>
  </properties>
 </tile>
 <tile id="24" type="charger"/>
 <tile id="25" type="spitter"/>
 <tile id="26" type="nest">
  <properties>
   <property name="seconds" type="int" value="4"/>
   <property name="brood" type="int" value="3"/>
   <property name="hatches" type="string" propertytype="nest_hatches" value="crawler"/>
  </properties>
 </tile>
 <tile id="27" type="beast"/>
</tileset>
