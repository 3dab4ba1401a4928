<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kiln props" tilewidth="252" tileheight="256" tilecount="47" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="192" height="192" source="props/glow.png" />
 </tile>
 <tile id="1">
  <image width="252" height="256" source="props/oven.png" />
 </tile>
 <tile id="2">
  <image width="100" height="74" source="props/pots.png" />
 </tile>
 <tile id="3">
  <image width="100" height="74" source="props/vases.png" />
 </tile>
 <tile id="4">
  <image width="188" height="174" source="props/shelf.png" />
 </tile>
 <tile id="5">
  <image width="188" height="174" source="props/crooked_shelf.png" />
 </tile>
 <tile id="6">
  <image width="124" height="72" source="props/firewood.png" />
 </tile>
 <tile id="7">
  <image width="160" height="140" source="props/burnt_frame.png" />
 </tile>
 <tile id="8">
  <image width="76" height="84" source="props/wheel.png" />
 </tile>
 <tile id="9">
  <image width="80" height="20" source="props/shards.png" />
 </tile>
 <tile id="10">
  <image width="128" height="30" source="props/hoist.png" />
 </tile>
 <tile id="11">
  <image width="60" height="60" source="props/pulley.png" />
 </tile>
 <tile id="12">
  <image width="60" height="60" source="props/turning_pulley_0.png" />
  <animation>
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
  </animation>
 </tile>
 <tile id="13">
  <image width="60" height="60" source="props/turning_pulley_1.png" />
 </tile>
 <tile id="14">
  <image width="60" height="60" source="props/turning_pulley_2.png" />
 </tile>
 <tile id="15">
  <image width="60" height="60" source="props/turning_pulley_3.png" />
 </tile>
 <tile id="16">
  <image width="60" height="60" source="props/turning_pulley_4.png" />
 </tile>
 <tile id="17">
  <image width="60" height="60" source="props/turning_pulley_5.png" />
 </tile>
 <tile id="18">
  <image width="88" height="96" source="props/lever.png" />
 </tile>
 <tile id="19">
  <image width="104" height="96" source="props/kicked_lever.png" />
 </tile>
 <tile id="20">
  <image width="96" height="24" source="props/old_shelf.png" />
 </tile>
 <tile id="21">
  <image width="192" height="24" source="props/old_floor.png" />
 </tile>
 <tile id="22">
  <image width="52" height="52" source="props/arrow_up.png" />
 </tile>
 <tile id="23">
  <image width="52" height="52" source="props/arrow_right.png" />
 </tile>
 <tile id="24">
  <image width="40" height="72" source="props/tongs.png" />
 </tile>
 <tile id="25">
  <image width="64" height="48" source="props/plinth.png" />
 </tile>
 <tile id="26">
  <image width="76" height="84" source="props/bowl.png" />
 </tile>
 <tile id="27">
  <image width="128" height="4" source="props/cable.png" />
 </tile>
 <tile id="28">
  <image width="44" height="150" source="props/lantern.png" />
 </tile>
 <tile id="29">
  <image width="140" height="100" source="props/dripstones.png" />
 </tile>
 <tile id="30">
  <image width="4" height="128" source="props/rope.png" />
 </tile>
 <tile id="31">
  <image width="92" height="84" source="props/flue.png" />
 </tile>
 <tile id="32">
  <image width="188" height="92" source="props/mural.png" />
 </tile>
 <tile id="33">
  <image width="80" height="80" source="props/buried_jar.png" />
 </tile>
 <tile id="34">
  <image width="80" height="80" source="props/buried_vase.png" />
 </tile>
 <tile id="35">
  <image width="96" height="194" source="props/pennant_0.png" />
  <animation>
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
   <frame tileid="39" duration="200" />
   <frame tileid="40" duration="200" />
  </animation>
 </tile>
 <tile id="36">
  <image width="96" height="194" source="props/pennant_1.png" />
 </tile>
 <tile id="37">
  <image width="96" height="194" source="props/pennant_2.png" />
 </tile>
 <tile id="38">
  <image width="96" height="194" source="props/pennant_3.png" />
 </tile>
 <tile id="39">
  <image width="96" height="194" source="props/pennant_4.png" />
 </tile>
 <tile id="40">
  <image width="96" height="194" source="props/pennant_5.png" />
 </tile>
 <tile id="41">
  <image width="72" height="194" source="props/pennant_up_0.png" />
  <animation>
   <frame tileid="41" duration="200" />
   <frame tileid="42" duration="200" />
   <frame tileid="43" duration="200" />
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
   <frame tileid="46" duration="200" />
  </animation>
 </tile>
 <tile id="42">
  <image width="72" height="194" source="props/pennant_up_1.png" />
 </tile>
 <tile id="43">
  <image width="72" height="194" source="props/pennant_up_2.png" />
 </tile>
 <tile id="44">
  <image width="72" height="194" source="props/pennant_up_3.png" />
 </tile>
 <tile id="45">
  <image width="72" height="194" source="props/pennant_up_4.png" />
 </tile>
 <tile id="46">
  <image width="72" height="194" source="props/pennant_up_5.png" />
 </tile>
</tileset>
