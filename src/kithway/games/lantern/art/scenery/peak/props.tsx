<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="peak props" tilewidth="848" tileheight="364" tilecount="46" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="192" height="192" source="props/glow.png" />
 </tile>
 <tile id="1">
  <image width="44" height="22" source="props/grass.png" />
 </tile>
 <tile id="2">
  <image width="96" height="76" source="props/rock.png" />
 </tile>
 <tile id="3">
  <image width="400" height="336" source="props/pine.png" />
 </tile>
 <tile id="4">
  <image width="204" height="172" source="props/small_pine.png" />
 </tile>
 <tile id="5">
  <image width="250" height="232" source="props/plum.png" />
 </tile>
 <tile id="6">
  <image width="84" height="142" source="props/lamp_post.png" />
 </tile>
 <tile id="7">
  <image width="272" height="266" source="props/pavilion.png" />
 </tile>
 <tile id="8">
  <image width="344" height="314" source="props/gateway.png" />
 </tile>
 <tile id="9">
  <image width="232" height="174" source="props/hut.png" />
 </tile>
 <tile id="10">
  <image width="188" height="128" source="props/drawings_0.png" />
  <animation>
   <frame tileid="10" duration="200" />
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
  </animation>
 </tile>
 <tile id="11">
  <image width="188" height="128" source="props/drawings_1.png" />
 </tile>
 <tile id="12">
  <image width="188" height="128" source="props/drawings_2.png" />
 </tile>
 <tile id="13">
  <image width="188" height="128" source="props/drawings_3.png" />
 </tile>
 <tile id="14">
  <image width="188" height="128" source="props/drawings_4.png" />
 </tile>
 <tile id="15">
  <image width="188" height="128" source="props/drawings_5.png" />
 </tile>
 <tile id="16">
  <image width="300" height="190" source="props/spurs.png" />
 </tile>
 <tile id="17">
  <image width="250" height="124" source="props/strata.png" />
 </tile>
 <tile id="18">
  <image width="76" height="122" source="props/stele.png" />
 </tile>
 <tile id="19">
  <image width="376" height="364" source="props/inkstone.png" />
 </tile>
 <tile id="20">
  <image width="848" height="110" source="props/painted_bridge.png" />
 </tile>
 <tile id="21">
  <image width="380" height="100" source="props/cloud.png" />
 </tile>
 <tile id="22">
  <image width="36" height="56" source="props/lantern.png" />
 </tile>
 <tile id="23">
  <image width="96" height="110" source="props/creepers.png" />
 </tile>
 <tile id="24">
  <image width="40" height="192" source="props/tracks.png" />
 </tile>
 <tile id="25">
  <image width="76" height="92" source="props/gecko_0.png" />
  <animation>
   <frame tileid="25" duration="200" />
   <frame tileid="26" duration="200" />
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
  </animation>
 </tile>
 <tile id="26">
  <image width="76" height="92" source="props/gecko_1.png" />
 </tile>
 <tile id="27">
  <image width="76" height="92" source="props/gecko_2.png" />
 </tile>
 <tile id="28">
  <image width="76" height="92" source="props/gecko_3.png" />
 </tile>
 <tile id="29">
  <image width="76" height="92" source="props/gecko_4.png" />
 </tile>
 <tile id="30">
  <image width="76" height="92" source="props/gecko_5.png" />
 </tile>
 <tile id="31">
  <image width="128" height="26" source="props/loose_leaf.png" />
 </tile>
 <tile id="32">
  <image width="72" height="104" source="props/ink_jar.png" />
 </tile>
 <tile id="33">
  <image width="52" height="50" source="props/fossil.png" />
 </tile>
 <tile id="34">
  <image width="96" height="194" source="props/pennant_0.png" />
  <animation>
   <frame tileid="34" duration="200" />
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
   <frame tileid="39" duration="200" />
  </animation>
 </tile>
 <tile id="35">
  <image width="96" height="194" source="props/pennant_1.png" />
 </tile>
 <tile id="36">
  <image width="96" height="194" source="props/pennant_2.png" />
 </tile>
 <tile id="37">
  <image width="96" height="194" source="props/pennant_3.png" />
 </tile>
 <tile id="38">
  <image width="96" height="194" source="props/pennant_4.png" />
 </tile>
 <tile id="39">
  <image width="96" height="194" source="props/pennant_5.png" />
 </tile>
 <tile id="40">
  <image width="72" height="194" source="props/pennant_up_0.png" />
  <animation>
   <frame tileid="40" duration="200" />
   <frame tileid="41" duration="200" />
   <frame tileid="42" duration="200" />
   <frame tileid="43" duration="200" />
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
  </animation>
 </tile>
 <tile id="41">
  <image width="72" height="194" source="props/pennant_up_1.png" />
 </tile>
 <tile id="42">
  <image width="72" height="194" source="props/pennant_up_2.png" />
 </tile>
 <tile id="43">
  <image width="72" height="194" source="props/pennant_up_3.png" />
 </tile>
 <tile id="44">
  <image width="72" height="194" source="props/pennant_up_4.png" />
 </tile>
 <tile id="45">
  <image width="72" height="194" source="props/pennant_up_5.png" />
 </tile>
</tileset>
