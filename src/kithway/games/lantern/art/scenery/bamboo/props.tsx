<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bamboo props" tilewidth="624" tileheight="680" tilecount="37" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="192" height="192" source="props/glow.png" />
 </tile>
 <tile id="1">
  <image width="44" height="22" source="props/grass.png" />
 </tile>
 <tile id="2">
  <image width="104" height="56" source="props/fern.png" />
 </tile>
 <tile id="3">
  <image width="52" height="40" source="props/mushrooms.png" />
 </tile>
 <tile id="4">
  <image width="110" height="60" source="props/rock.png" />
 </tile>
 <tile id="5">
  <image width="240" height="360" source="props/clump.png" />
 </tile>
 <tile id="6">
  <image width="84" height="142" source="props/lamp_post.png" />
 </tile>
 <tile id="7">
  <image width="148" height="126" source="props/shrine.png" />
 </tile>
 <tile id="8">
  <image width="272" height="266" source="props/pavilion.png" />
 </tile>
 <tile id="9">
  <image width="344" height="314" source="props/gateway.png" />
 </tile>
 <tile id="10">
  <image width="36" height="56" source="props/lantern_0.png" />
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
  <image width="36" height="56" source="props/lantern_1.png" />
 </tile>
 <tile id="12">
  <image width="36" height="56" source="props/lantern_2.png" />
 </tile>
 <tile id="13">
  <image width="36" height="56" source="props/lantern_3.png" />
 </tile>
 <tile id="14">
  <image width="36" height="56" source="props/lantern_4.png" />
 </tile>
 <tile id="15">
  <image width="36" height="56" source="props/lantern_5.png" />
 </tile>
 <tile id="16">
  <image width="624" height="154" source="props/lanterns.png" />
 </tile>
 <tile id="17">
  <image width="120" height="378" source="props/firecrackers.png" />
 </tile>
 <tile id="18">
  <image width="104" height="72" source="props/lantern_step.png" />
 </tile>
 <tile id="19">
  <image width="260" height="680" source="props/marked_cane.png" />
 </tile>
 <tile id="20">
  <image width="152" height="88" source="props/ribs.png" />
 </tile>
 <tile id="21">
  <image width="40" height="192" source="props/tracks.png" />
 </tile>
 <tile id="22">
  <image width="96" height="110" source="props/creepers.png" />
 </tile>
 <tile id="23">
  <image width="220" height="80" source="props/rhizome.png" />
 </tile>
 <tile id="24">
  <image width="52" height="50" source="props/fossil.png" />
 </tile>
 <tile id="25">
  <image width="96" height="194" source="props/pennant_0.png" />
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
  <image width="96" height="194" source="props/pennant_1.png" />
 </tile>
 <tile id="27">
  <image width="96" height="194" source="props/pennant_2.png" />
 </tile>
 <tile id="28">
  <image width="96" height="194" source="props/pennant_3.png" />
 </tile>
 <tile id="29">
  <image width="96" height="194" source="props/pennant_4.png" />
 </tile>
 <tile id="30">
  <image width="96" height="194" source="props/pennant_5.png" />
 </tile>
 <tile id="31">
  <image width="72" height="194" source="props/pennant_up_0.png" />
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
  <image width="72" height="194" source="props/pennant_up_1.png" />
 </tile>
 <tile id="33">
  <image width="72" height="194" source="props/pennant_up_2.png" />
 </tile>
 <tile id="34">
  <image width="72" height="194" source="props/pennant_up_3.png" />
 </tile>
 <tile id="35">
  <image width="72" height="194" source="props/pennant_up_4.png" />
 </tile>
 <tile id="36">
  <image width="72" height="194" source="props/pennant_up_5.png" />
 </tile>
</tileset>
