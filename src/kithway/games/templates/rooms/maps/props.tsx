<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="240" tileheight="96" tilecount="11" columns="0">
 <tile id="0"><image source="../art/props/mud.png" width="240" height="96"/></tile>
 <tile id="1"><image source="../art/props/teapot.png" width="100" height="72"/></tile>
 <tile id="2"><image source="../art/props/boot.png" width="76" height="72"/></tile>
 <tile id="3"><image source="../art/props/stall.png" width="56" height="46"/></tile>
 <tile id="4"><image source="../art/props/duck.png" width="44" height="36"/></tile>
 <tile id="5"><image source="../art/props/reeds.png" width="26" height="56"/></tile>
 <tile id="6"><image source="../art/props/tin.png" width="60" height="40"/></tile>
 <tile id="7"><image source="../art/props/tap.png" width="48" height="44"/></tile>
 <tile id="8"><image source="../art/props/sock.png" width="44" height="24"/></tile>
 <tile id="9"><image source="../art/props/walnut.png" width="20" height="12"/></tile>
 <tile id="10"><image source="../art/props/teacup.png" width="34" height="24"/></tile>
</tileset>
