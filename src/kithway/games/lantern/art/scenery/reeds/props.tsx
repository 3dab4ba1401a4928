<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="reeds props" tilewidth="460" tileheight="480" tilecount="38" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="192" height="192" source="props/glow.png" />
 </tile>
 <tile id="1">
  <image width="48" height="26" source="props/grass.png" />
 </tile>
 <tile id="2">
  <image width="72" height="56" source="props/iris.png" />
 </tile>
 <tile id="3">
  <image width="170" height="150" source="props/reeds.png" />
 </tile>
 <tile id="4">
  <image width="260" height="240" source="props/tall_reeds.png" />
 </tile>
 <tile id="5">
  <image width="136" height="94" source="props/lotuses.png" />
 </tile>
 <tile id="6">
  <image width="100" height="50" source="props/rock.png" />
 </tile>
 <tile id="7">
  <image width="460" height="480" source="props/willow.png" />
 </tile>
 <tile id="8">
  <image width="240" height="178" source="props/hut.png" />
 </tile>
 <tile id="9">
  <image width="184" height="146" source="props/nets.png" />
 </tile>
 <tile id="10">
  <image width="108" height="92" source="props/sheaves.png" />
 </tile>
 <tile id="11">
  <image width="96" height="194" source="props/pennant_0.png" />
  <animation>
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
  </animation>
 </tile>
 <tile id="12">
  <image width="96" height="194" source="props/pennant_1.png" />
 </tile>
 <tile id="13">
  <image width="96" height="194" source="props/pennant_2.png" />
 </tile>
 <tile id="14">
  <image width="96" height="194" source="props/pennant_3.png" />
 </tile>
 <tile id="15">
  <image width="96" height="194" source="props/pennant_4.png" />
 </tile>
 <tile id="16">
  <image width="96" height="194" source="props/pennant_5.png" />
 </tile>
 <tile id="17">
  <image width="80" height="102" source="props/heron.png" />
 </tile>
 <tile id="18">
  <image width="280" height="92" source="props/boat.png" />
 </tile>
 <tile id="19">
  <image width="192" height="31" source="props/raft.png" />
 </tile>
 <tile id="20">
  <image width="192" height="48" source="props/ferry.png" />
 </tile>
 <tile id="21">
  <image width="256" height="48" source="props/barge.png" />
 </tile>
 <tile id="22">
  <image width="128" height="40" source="props/lily_pad.png" />
 </tile>
 <tile id="23">
  <image width="72" height="90" source="props/mooring.png" />
 </tile>
 <tile id="24">
  <image width="44" height="64" source="props/ladder.png" />
 </tile>
 <tile id="25">
  <image width="144" height="82" source="props/rope.png" />
 </tile>
 <tile id="26">
  <image width="52" height="128" source="props/screen.png" />
 </tile>
 <tile id="27">
  <image width="40" height="192" source="props/tracks.png" />
 </tile>
 <tile id="28">
  <image width="96" height="48" source="props/carp_0.png" />
  <animation>
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
   <frame tileid="31" duration="200" />
   <frame tileid="32" duration="200" />
   <frame tileid="33" duration="200" />
  </animation>
 </tile>
 <tile id="29">
  <image width="96" height="48" source="props/carp_1.png" />
 </tile>
 <tile id="30">
  <image width="96" height="48" source="props/carp_2.png" />
 </tile>
 <tile id="31">
  <image width="96" height="48" source="props/carp_3.png" />
 </tile>
 <tile id="32">
  <image width="96" height="48" source="props/carp_4.png" />
 </tile>
 <tile id="33">
  <image width="96" height="48" source="props/carp_5.png" />
 </tile>
 <tile id="34">
  <image width="36" height="56" source="props/lantern.png" />
 </tile>
 <tile id="35">
  <image width="96" height="110" source="props/creepers.png" />
 </tile>
 <tile id="36">
  <image width="150" height="52" source="props/roots.png" />
 </tile>
 <tile id="37">
  <image width="52" height="50" source="props/fossil.png" />
 </tile>
</tileset>
