<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="overdue" tilewidth="32" tileheight="32" tilecount="56" columns="8" objectalignment="center">
 <image source="overdue.png" width="256" height="224"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="shelf"/>
 <tile id="3" type="sand"/>
 <tile id="4" type="water"/>
 <tile id="5" type="rock"/>
 <tile id="6" type="deck"/>
 <tile id="7" type="floor">
  <properties>
   <property name="surface" value="carpet_red"/>
  </properties>
 </tile>
 <tile id="8" type="floor">
  <properties>
   <property name="surface" value="carpet_green"/>
  </properties>
 </tile>
 <tile id="9" type="floor">
  <properties>
   <property name="surface" value="carpet_blue"/>
  </properties>
 </tile>
 <tile id="10" type="floor">
  <properties>
   <property name="surface" value="marble"/>
  </properties>
 </tile>
 <tile id="11" type="floor">
  <properties>
   <property name="surface" value="flagstone"/>
  </properties>
 </tile>
 <tile id="12" type="floor">
  <properties>
   <property name="surface" value="lino"/>
  </properties>
 </tile>
 <tile id="13" type="floor">
  <properties>
   <property name="surface" value="planks"/>
  </properties>
 </tile>
 <tile id="14" type="floor">
  <properties>
   <property name="surface" value="parquet"/>
  </properties>
 </tile>
 <tile id="15" type="floor">
  <properties>
   <property name="surface" value="rock"/>
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="surface" value="wallpaper_green"/>
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="surface" value="wallpaper_red"/>
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="surface" value="wallpaper_blue"/>
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="surface" value="plaster"/>
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="surface" value="panelling"/>
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="surface" value="brick"/>
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="surface" value="ashlar"/>
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="surface" value="rock"/>
  </properties>
 </tile>
 <tile id="24" type="start"/>
 <tile id="25" type="exit"/>
 <tile id="26" type="item"/>
 <tile id="27" type="item">
  <properties>
   <property name="required" type="bool" value="false"/>
   <property name="tier" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="28" type="item">
  <properties>
   <property name="required" type="bool" value="false"/>
   <property name="tier" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="29" type="clue"/>
 <tile id="30" type="battery"/>
 <tile id="31" type="secret"/>
 <tile id="32" type="key">
  <properties>
   <property name="lock" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="33" type="key">
  <properties>
   <property name="lock" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="34" type="key">
  <properties>
   <property name="lock" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="35" type="door"/>
 <tile id="36" type="door">
  <properties>
   <property name="lock" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="37" type="door">
  <properties>
   <property name="lock" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="38" type="door">
  <properties>
   <property name="lock" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="39" type="buried"/>
 <tile id="40" type="shovel"/>
 <tile id="41" type="detector"/>
 <tile id="42" type="treasure"/>
 <tile id="43" type="captain"/>
 <tile id="44" type="event"/>
 <tile id="45" type="marker"/>
 <tile id="46" type="lamp"/>
 <tile id="47" type="lamp">
  <properties>
   <property name="kind" value="none"/>
  </properties>
 </tile>
 <tile id="48" type="prop"/>
 <tile id="49" type="picture"/>
 <tile id="50" type="sign"/>
 <tile id="51" type="mate"/>
</tileset>
