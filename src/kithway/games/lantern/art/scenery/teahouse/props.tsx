<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="teahouse props" tilewidth="200" tileheight="192" tilecount="28" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="192" height="192" source="props/glow.png" />
 </tile>
 <tile id="1">
  <image width="108" height="144" source="props/doorway.png" />
 </tile>
 <tile id="2">
  <image width="92" height="132" source="props/shutters.png" />
 </tile>
 <tile id="3">
  <image width="140" height="176" source="props/fire_0.png" />
  <animation>
   <frame tileid="3" duration="200" />
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
  </animation>
 </tile>
 <tile id="4">
  <image width="140" height="176" source="props/fire_1.png" />
 </tile>
 <tile id="5">
  <image width="140" height="176" source="props/fire_2.png" />
 </tile>
 <tile id="6">
  <image width="140" height="176" source="props/fire_3.png" />
 </tile>
 <tile id="7">
  <image width="140" height="176" source="props/fire_4.png" />
 </tile>
 <tile id="8">
  <image width="140" height="176" source="props/fire_5.png" />
 </tile>
 <tile id="9">
  <image width="176" height="92" source="props/customers_0.png" />
  <animation>
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
  </animation>
 </tile>
 <tile id="10">
  <image width="176" height="92" source="props/customers_1.png" />
 </tile>
 <tile id="11">
  <image width="176" height="92" source="props/customers_2.png" />
 </tile>
 <tile id="12">
  <image width="176" height="92" source="props/customers_3.png" />
 </tile>
 <tile id="13">
  <image width="176" height="92" source="props/customers_4.png" />
 </tile>
 <tile id="14">
  <image width="176" height="92" source="props/customers_5.png" />
 </tile>
 <tile id="15">
  <image width="120" height="18" source="props/cups_put_away.png" />
 </tile>
 <tile id="16">
  <image width="200" height="18" source="props/cups_set_out.png" />
 </tile>
 <tile id="17">
  <image width="64" height="64" source="props/tongs.png" />
 </tile>
 <tile id="18">
  <image width="38" height="38" source="props/marble.png" />
 </tile>
 <tile id="19">
  <image width="38" height="38" source="props/tin_frog.png" />
 </tile>
 <tile id="20">
  <image width="38" height="38" source="props/paper_boat.png" />
 </tile>
 <tile id="21">
  <image width="38" height="38" source="props/slingshot.png" />
 </tile>
 <tile id="22">
  <image width="38" height="38" source="props/shuttlecock.png" />
 </tile>
 <tile id="23">
  <image width="38" height="38" source="props/kite.png" />
 </tile>
 <tile id="24">
  <image width="38" height="38" source="props/top.png" />
 </tile>
 <tile id="25">
  <image width="38" height="38" source="props/rattle_drum.png" />
 </tile>
 <tile id="26">
  <image width="38" height="38" source="props/clay_whistle.png" />
 </tile>
 <tile id="27">
  <image width="38" height="38" source="props/bamboo_dragonfly.png" />
 </tile>
</tileset>
