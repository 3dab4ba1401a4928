<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="kiln props" tilewidth="252" tileheight="256" tilecount="18" columns="0" objectalignment="bottom">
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
  <image width="104" height="128" source="props/hoist_tray.png" />
 </tile>
 <tile id="11">
  <image width="44" height="150" source="props/lantern.png" />
 </tile>
 <tile id="12">
  <image width="140" height="100" source="props/dripstones.png" />
 </tile>
 <tile id="13">
  <image width="4" height="128" source="props/rope.png" />
 </tile>
 <tile id="14">
  <image width="92" height="84" source="props/flue.png" />
 </tile>
 <tile id="15">
  <image width="188" height="92" source="props/mural.png" />
 </tile>
 <tile id="16">
  <image width="80" height="80" source="props/buried_jar.png" />
 </tile>
 <tile id="17">
  <image width="80" height="80" source="props/buried_vase.png" />
 </tile>
</tileset>
