<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#2f7340">
 </objecttype>
 <objecttype name="flag" color="#2f7340">
 </objecttype>
 <objecttype name="checkpoint" color="#2f7340">
 </objecttype>
 <objecttype name="chest" color="#2f7340">
  <property name="crystals" type="int" default="1"/>
 </objecttype>
 <objecttype name="switch" color="#2f7340">
  <property name="channel" type="int" default="1"/>
 </objecttype>
 <objecttype name="upgrade" color="#2f7340">
  <property name="gift" type="string" propertytype="upgrade_gift" default="heal"/>
  <property name="pick" type="string" propertytype="upgrade_pick" default="own"/>
 </objecttype>
 <objecttype name="room" color="#2f7340">
  <property name="kind" type="string" propertytype="room_kind" default="maze"/>
  <property name="rank" type="int" default="1"/>
  <property name="ways" type="string" propertytype="room_ways" default="one"/>
  <property name="wing" type="string" propertytype="room_wing" default="any"/>
 </objecttype>
 <objecttype name="bread" color="#de9230">
 </objecttype>
 <objecttype name="crystal" color="#de9230">
 </objecttype>
 <objecttype name="heart" color="#de9230">
 </objecttype>
 <objecttype name="ammo" color="#de9230">
 </objecttype>
 <objecttype name="weapon" color="#de9230">
  <property name="kind" type="string" propertytype="weapon_kind" default="shotgun"/>
 </objecttype>
 <objecttype name="door" color="#74452f">
  <property name="channel" type="int" default="1"/>
 </objecttype>
 <objecttype name="cracked" color="#74452f">
 </objecttype>
 <objecttype name="platform" color="#2f5bb7">
  <property name="width" type="int" default="3"/>
  <property name="speed" type="int" default="3"/>
  <property name="phase" type="int" default="0"/>
 </objecttype>
 <objecttype name="mafia" color="#cf2f3f">
  <property name="facing" type="string" propertytype="mafia_facing" default="left"/>
  <property name="sight" type="int" default="7"/>
  <property name="patrol" type="int" default="6"/>
 </objecttype>
 <objecttype name="car" color="#cf2f3f">
  <property name="facing" type="string" propertytype="car_facing" default="left"/>
  <property name="speed" type="int" default="3"/>
  <property name="range" type="int" default="10"/>
 </objecttype>
 <objecttype name="dog" color="#cf2f3f">
  <property name="facing" type="string" propertytype="dog_facing" default="left"/>
  <property name="sight" type="int" default="7"/>
 </objecttype>
 <objecttype name="walker" color="#cf2f3f">
  <property name="facing" type="string" propertytype="walker_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="leaper" color="#cf2f3f">
  <property name="facing" type="string" propertytype="leaper_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="flyer" color="#cf2f3f">
  <property name="facing" type="string" propertytype="flyer_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="crawler" color="#cf2f3f">
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="spider" color="#cf2f3f">
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="turret" color="#cf2f3f">
  <property name="sight" type="int" default="9"/>
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="charger" color="#cf2f3f">
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="spitter" color="#cf2f3f">
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="nest" color="#cf2f3f">
  <property name="seconds" type="int" default="4"/>
  <property name="brood" type="int" default="3"/>
  <property name="hatches" type="string" propertytype="nest_hatches" default="crawler"/>
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="beast" color="#cf2f3f">
  <property name="depth" type="int" default="0"/>
 </objecttype>
 <objecttype name="van" color="#cf2f3f">
  <property name="facing" type="string" propertytype="van_facing" default="right"/>
  <property name="speed" type="int" default="5"/>
  <property name="lead" type="int" default="150"/>
  <property name="spacing" type="int" default="24"/>
 </objecttype>
 <objecttype name="don" color="#cf2f3f">
  <property name="facing" type="string" propertytype="don_facing" default="left"/>
 </objecttype>
 <objecttype name="entrance" color="#2f7340">
 </objecttype>
 <objecttype name="batch" color="#de9230">
 </objecttype>
 <objecttype name="shield" color="#cf2f3f">
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="healer" color="#cf2f3f">
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="burrower" color="#cf2f3f">
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="bomber" color="#cf2f3f">
  <property name="elite" type="int" default="0"/>
 </objecttype>
 <objecttype name="keg" color="#cf2f3f">
 </objecttype>
 <objecttype name="trap" color="#cf2f3f">
  <property name="seconds" type="int" default="3"/>
  <property name="delay" type="int" default="0"/>
 </objecttype>
 <objecttype name="warden" color="#cf2f3f">
  <property name="depth" type="int" default="0"/>
 </objecttype>
 <objecttype name="matriarch" color="#cf2f3f">
  <property name="depth" type="int" default="0"/>
 </objecttype>
 <objecttype name="egg" color="#cf2f3f">
 </objecttype>
 <objecttype name="stairs" color="#2f7340">
 </objecttype>
 <objecttype name="counter" color="#2f7340">
  <property name="goods" type="string" propertytype="counter_goods" default="heart"/>
  <property name="price" type="int" default="6"/>
 </objecttype>
 <objecttype name="ambush" color="#2f7340">
  <property name="width" type="int" default="9"/>
  <property name="height" type="int" default="7"/>
  <property name="waves" type="int" default="2"/>
 </objecttype>
 <objecttype name="secret" color="#2f7340">
  <property name="width" type="int" default="9"/>
  <property name="height" type="int" default="7"/>
 </objecttype>
 <objecttype name="gate" color="#74452f">
 </objecttype>
 <objecttype name="hazard" color="#cf2f3f">
  <property name="facing" type="string" propertytype="hazard_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="native" color="#cf2f3f">
  <property name="facing" type="string" propertytype="native_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="leak" color="#cf2f3f">
  <property name="facing" type="string" propertytype="leak_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="steam" color="#cf2f3f">
  <property name="facing" type="string" propertytype="steam_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="snapper" color="#cf2f3f">
  <property name="facing" type="string" propertytype="snapper_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="coil" color="#cf2f3f">
  <property name="facing" type="string" propertytype="coil_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="blot" color="#cf2f3f">
  <property name="facing" type="string" propertytype="blot_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="droplet" color="#cf2f3f">
  <property name="facing" type="string" propertytype="droplet_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="stoker" color="#cf2f3f">
  <property name="facing" type="string" propertytype="stoker_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="lobber" color="#cf2f3f">
  <property name="facing" type="string" propertytype="lobber_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="wisp" color="#cf2f3f">
  <property name="facing" type="string" propertytype="wisp_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="great_blot" color="#cf2f3f">
  <property name="facing" type="string" propertytype="great_blot_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="furnace" color="#cf2f3f">
  <property name="facing" type="string" propertytype="furnace_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="bloom" color="#cf2f3f">
  <property name="facing" type="string" propertytype="bloom_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="overseer" color="#cf2f3f">
  <property name="facing" type="string" propertytype="overseer_facing" default="left"/>
  <property name="round" type="int" default="1"/>
 </objecttype>
 <objecttype name="hatchway" color="#2f7340">
 </objecttype>
</objecttypes>
