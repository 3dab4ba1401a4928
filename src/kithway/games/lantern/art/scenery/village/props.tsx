<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village props" tilewidth="1280" tileheight="484" tilecount="64" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="192" height="192" source="props/glow.png" />
 </tile>
 <tile id="1">
  <image width="620" height="366" source="props/teahouse.png" />
 </tile>
 <tile id="2">
  <image width="344" height="216" source="props/old_house.png" />
 </tile>
 <tile id="3">
  <image width="344" height="216" source="props/lantern_shop.png" />
 </tile>
 <tile id="4">
  <image width="344" height="280" source="props/stage.png" />
 </tile>
 <tile id="5">
  <image width="344" height="314" source="props/gateway.png" />
 </tile>
 <tile id="6">
  <image width="460" height="480" source="props/willow.png" />
 </tile>
 <tile id="7">
  <image width="620" height="150" source="props/teahouse_reflection.png" />
 </tile>
 <tile id="8">
  <image width="344" height="150" source="props/old_house_reflection.png" />
 </tile>
 <tile id="9">
  <image width="344" height="150" source="props/lantern_shop_reflection.png" />
 </tile>
 <tile id="10">
  <image width="344" height="150" source="props/stage_reflection.png" />
 </tile>
 <tile id="11">
  <image width="344" height="150" source="props/gateway_reflection.png" />
 </tile>
 <tile id="12">
  <image width="460" height="150" source="props/willow_reflection.png" />
 </tile>
 <tile id="13">
  <image width="280" height="250" source="props/osmanthus.png" />
 </tile>
 <tile id="14">
  <image width="144" height="52" source="props/railing.png" />
 </tile>
 <tile id="15">
  <image width="404" height="116" source="props/bridge_rail.png" />
 </tile>
 <tile id="16">
  <image width="300" height="78" source="props/bridge_arch.png" />
 </tile>
 <tile id="17">
  <image width="216" height="484" source="props/lantern_crook.png" />
 </tile>
 <tile id="18">
  <image width="160" height="116" source="props/pig_shed.png" />
 </tile>
 <tile id="19">
  <image width="164" height="234" source="props/great_lantern_0.png" />
  <animation>
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
   <frame tileid="24" duration="200" />
  </animation>
 </tile>
 <tile id="20">
  <image width="164" height="234" source="props/great_lantern_1.png" />
 </tile>
 <tile id="21">
  <image width="164" height="234" source="props/great_lantern_2.png" />
 </tile>
 <tile id="22">
  <image width="164" height="234" source="props/great_lantern_3.png" />
 </tile>
 <tile id="23">
  <image width="164" height="234" source="props/great_lantern_4.png" />
 </tile>
 <tile id="24">
  <image width="164" height="234" source="props/great_lantern_5.png" />
 </tile>
 <tile id="25">
  <image width="624" height="154" source="props/lanterns.png" />
 </tile>
 <tile id="26">
  <image width="24" height="400" source="props/mast.png" />
 </tile>
 <tile id="27">
  <image width="388" height="74" source="props/pier.png" />
 </tile>
 <tile id="28">
  <image width="280" height="92" source="props/boat.png" />
 </tile>
 <tile id="29">
  <image width="68" height="44" source="props/jars.png" />
 </tile>
 <tile id="30">
  <image width="48" height="26" source="props/grass.png" />
 </tile>
 <tile id="31">
  <image width="56" height="36" source="props/floating_lamp_0.png" />
  <animation>
   <frame tileid="31" duration="200" />
   <frame tileid="32" duration="200" />
   <frame tileid="33" duration="200" />
   <frame tileid="34" duration="200" />
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
  </animation>
 </tile>
 <tile id="32">
  <image width="56" height="36" source="props/floating_lamp_1.png" />
 </tile>
 <tile id="33">
  <image width="56" height="36" source="props/floating_lamp_2.png" />
 </tile>
 <tile id="34">
  <image width="56" height="36" source="props/floating_lamp_3.png" />
 </tile>
 <tile id="35">
  <image width="56" height="36" source="props/floating_lamp_4.png" />
 </tile>
 <tile id="36">
  <image width="56" height="36" source="props/floating_lamp_5.png" />
 </tile>
 <tile id="37">
  <image width="320" height="120" source="props/sheen.png" />
 </tile>
 <tile id="38">
  <image width="1280" height="420" source="props/night_sky.png" />
 </tile>
 <tile id="39">
  <image width="110" height="40" source="props/darkness.png" />
 </tile>
 <tile id="40">
  <image width="440" height="148" source="props/far_lights.png" />
 </tile>
 <tile id="41">
  <image width="208" height="164" source="props/sky_lanterns.png" />
 </tile>
 <tile id="42">
  <image width="216" height="112" source="props/guests_1.png" />
 </tile>
 <tile id="43">
  <image width="216" height="112" source="props/guests_2.png" />
 </tile>
 <tile id="44">
  <image width="216" height="112" source="props/guests_3.png" />
 </tile>
 <tile id="45">
  <image width="480" height="72" source="props/river_lamps.png" />
 </tile>
 <tile id="46">
  <image width="80" height="64" source="props/goat.png" />
 </tile>
 <tile id="47">
  <image width="56" height="34" source="props/rope_coil.png" />
 </tile>
 <tile id="48">
  <image width="116" height="120" source="props/frame.png" />
 </tile>
 <tile id="49">
  <image width="44" height="22" source="props/bowl.png" />
 </tile>
 <tile id="50">
  <image width="44" height="64" source="props/ink_jar.png" />
 </tile>
 <tile id="51">
  <image width="164" height="234" source="props/unlit_lantern.png" />
 </tile>
 <tile id="52">
  <image width="148" height="86" source="props/shelf.png" />
 </tile>
 <tile id="53">
  <image width="28" height="28" source="props/marble.png" />
 </tile>
 <tile id="54">
  <image width="28" height="28" source="props/tin_frog.png" />
 </tile>
 <tile id="55">
  <image width="28" height="28" source="props/paper_boat.png" />
 </tile>
 <tile id="56">
  <image width="28" height="28" source="props/slingshot.png" />
 </tile>
 <tile id="57">
  <image width="28" height="28" source="props/shuttlecock.png" />
 </tile>
 <tile id="58">
  <image width="28" height="28" source="props/kite.png" />
 </tile>
 <tile id="59">
  <image width="28" height="28" source="props/top.png" />
 </tile>
 <tile id="60">
  <image width="28" height="28" source="props/rattle_drum.png" />
 </tile>
 <tile id="61">
  <image width="28" height="28" source="props/clay_whistle.png" />
 </tile>
 <tile id="62">
  <image width="28" height="28" source="props/bamboo_dragonfly.png" />
 </tile>
 <tile id="63">
  <image width="24" height="12" source="props/eyelashes.png" />
 </tile>
</tileset>
