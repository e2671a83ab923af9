<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="undercrust-terrain.png" width="128" height="48"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="water"/>
 <tile id="2" type="fire"/>
 <tile id="3" type="ledge"/>
 <tile id="4" type="ladder"/>
 <tile id="5" type="awning"/>
 <tile id="6" type="crumble"/>
 <tile id="7" type="belt_left"/>
 <tile id="8" type="belt_right"/>
 <tile id="9" type="draught"/>
 <tile id="10" type="glass"/>
 <tile id="11" type="web"/>
 <tile id="12" type="slope_up"/>
 <tile id="13" type="slope_down"/>
 <tile id="14" type="ramp_up_low"/>
 <tile id="15" type="ramp_up_high"/>
 <tile id="16" type="ramp_down_high"/>
 <tile id="17" type="ramp_down_low"/>
</tileset>
