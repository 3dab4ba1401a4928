<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village props" tilewidth="1280" tileheight="484" tilecount="129" columns="0" objectalignment="bottom">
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
  <image width="280" height="250" source="props/osmanthus_in_leaf.png" />
 </tile>
 <tile id="15">
  <image width="460" height="480" source="props/autumn_willow.png" />
 </tile>
 <tile id="16">
  <image width="84" height="106" source="props/teahouse_door.png" />
 </tile>
 <tile id="17">
  <image width="108" height="124" source="props/puppet_screen.png" />
 </tile>
 <tile id="18">
  <image width="72" height="172" source="props/yan_hiding_0.png" />
  <animation>
   <frame tileid="18" duration="200" />
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
  </animation>
 </tile>
 <tile id="19">
  <image width="72" height="172" source="props/yan_hiding_1.png" />
 </tile>
 <tile id="20">
  <image width="72" height="172" source="props/yan_hiding_2.png" />
 </tile>
 <tile id="21">
  <image width="72" height="172" source="props/yan_hiding_3.png" />
 </tile>
 <tile id="22">
  <image width="72" height="172" source="props/yan_hiding_4.png" />
 </tile>
 <tile id="23">
  <image width="72" height="172" source="props/yan_hiding_5.png" />
 </tile>
 <tile id="24">
  <image width="88" height="76" source="props/well.png" />
 </tile>
 <tile id="25">
  <image width="112" height="120" source="props/fingerpost.png" />
 </tile>
 <tile id="26">
  <image width="144" height="52" source="props/railing.png" />
 </tile>
 <tile id="27">
  <image width="404" height="116" source="props/bridge_rail.png" />
 </tile>
 <tile id="28">
  <image width="300" height="78" source="props/bridge_arch.png" />
 </tile>
 <tile id="29">
  <image width="216" height="484" source="props/lantern_crook.png" />
 </tile>
 <tile id="30">
  <image width="160" height="116" source="props/pig_shed.png" />
 </tile>
 <tile id="31">
  <image width="164" height="234" source="props/great_lantern_0.png" />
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
  <image width="164" height="234" source="props/great_lantern_1.png" />
 </tile>
 <tile id="33">
  <image width="164" height="234" source="props/great_lantern_2.png" />
 </tile>
 <tile id="34">
  <image width="164" height="234" source="props/great_lantern_3.png" />
 </tile>
 <tile id="35">
  <image width="164" height="234" source="props/great_lantern_4.png" />
 </tile>
 <tile id="36">
  <image width="164" height="234" source="props/great_lantern_5.png" />
 </tile>
 <tile id="37">
  <image width="624" height="154" source="props/lanterns.png" />
 </tile>
 <tile id="38">
  <image width="24" height="400" source="props/mast.png" />
 </tile>
 <tile id="39">
  <image width="388" height="74" source="props/pier.png" />
 </tile>
 <tile id="40">
  <image width="280" height="92" source="props/boat.png" />
 </tile>
 <tile id="41">
  <image width="68" height="44" source="props/jars.png" />
 </tile>
 <tile id="42">
  <image width="48" height="26" source="props/grass.png" />
 </tile>
 <tile id="43">
  <image width="56" height="36" source="props/floating_lamp_0.png" />
  <animation>
   <frame tileid="43" duration="200" />
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
   <frame tileid="46" duration="200" />
   <frame tileid="47" duration="200" />
   <frame tileid="48" duration="200" />
  </animation>
 </tile>
 <tile id="44">
  <image width="56" height="36" source="props/floating_lamp_1.png" />
 </tile>
 <tile id="45">
  <image width="56" height="36" source="props/floating_lamp_2.png" />
 </tile>
 <tile id="46">
  <image width="56" height="36" source="props/floating_lamp_3.png" />
 </tile>
 <tile id="47">
  <image width="56" height="36" source="props/floating_lamp_4.png" />
 </tile>
 <tile id="48">
  <image width="56" height="36" source="props/floating_lamp_5.png" />
 </tile>
 <tile id="49">
  <image width="320" height="120" source="props/sheen.png" />
 </tile>
 <tile id="50">
  <image width="1280" height="420" source="props/night_sky.png" />
 </tile>
 <tile id="51">
  <image width="110" height="40" source="props/darkness.png" />
 </tile>
 <tile id="52">
  <image width="440" height="148" source="props/far_lights.png" />
 </tile>
 <tile id="53">
  <image width="208" height="164" source="props/sky_lanterns.png" />
 </tile>
 <tile id="54">
  <image width="216" height="112" source="props/guests_1.png" />
 </tile>
 <tile id="55">
  <image width="216" height="112" source="props/guests_2.png" />
 </tile>
 <tile id="56">
  <image width="216" height="112" source="props/guests_3.png" />
 </tile>
 <tile id="57">
  <image width="480" height="72" source="props/river_lamps.png" />
 </tile>
 <tile id="58">
  <image width="80" height="64" source="props/goat.png" />
 </tile>
 <tile id="59">
  <image width="56" height="34" source="props/rope_coil.png" />
 </tile>
 <tile id="60">
  <image width="116" height="120" source="props/frame.png" />
 </tile>
 <tile id="61">
  <image width="44" height="22" source="props/bowl.png" />
 </tile>
 <tile id="62">
  <image width="44" height="64" source="props/ink_jar.png" />
 </tile>
 <tile id="63">
  <image width="164" height="234" source="props/unlit_lantern.png" />
 </tile>
 <tile id="64">
  <image width="24" height="12" source="props/eyelashes.png" />
 </tile>
 <tile id="65">
  <image width="38" height="38" source="props/marble.png" />
 </tile>
 <tile id="66">
  <image width="38" height="38" source="props/tin_frog.png" />
 </tile>
 <tile id="67">
  <image width="38" height="38" source="props/paper_boat.png" />
 </tile>
 <tile id="68">
  <image width="38" height="38" source="props/slingshot.png" />
 </tile>
 <tile id="69">
  <image width="38" height="38" source="props/shuttlecock.png" />
 </tile>
 <tile id="70">
  <image width="38" height="38" source="props/kite.png" />
 </tile>
 <tile id="71">
  <image width="38" height="38" source="props/top.png" />
 </tile>
 <tile id="72">
  <image width="38" height="38" source="props/rattle_drum.png" />
 </tile>
 <tile id="73">
  <image width="38" height="38" source="props/clay_whistle.png" />
 </tile>
 <tile id="74">
  <image width="38" height="38" source="props/bamboo_dragonfly.png" />
 </tile>
 <tile id="75">
  <image width="340" height="356" source="props/spring_tree.png" />
 </tile>
 <tile id="76">
  <image width="340" height="356" source="props/summer_tree.png" />
 </tile>
 <tile id="77">
  <image width="340" height="356" source="props/autumn_tree.png" />
 </tile>
 <tile id="78">
  <image width="116" height="56" source="props/spring_far_trees.png" />
 </tile>
 <tile id="79">
  <image width="116" height="56" source="props/summer_far_trees.png" />
 </tile>
 <tile id="80">
  <image width="116" height="56" source="props/autumn_far_trees.png" />
 </tile>
 <tile id="81">
  <image width="320" height="18" source="props/spring_litter.png" />
 </tile>
 <tile id="82">
  <image width="320" height="18" source="props/autumn_litter.png" />
 </tile>
 <tile id="83">
  <image width="320" height="64" source="props/spring_drift.png" />
 </tile>
 <tile id="84">
  <image width="320" height="64" source="props/autumn_drift.png" />
 </tile>
 <tile id="85">
  <image width="236" height="104" source="props/lotus_patch.png" />
 </tile>
 <tile id="86">
  <image width="108" height="104" source="props/angler_0.png" />
  <animation>
   <frame tileid="86" duration="200" />
   <frame tileid="87" duration="200" />
   <frame tileid="88" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="90" duration="200" />
   <frame tileid="91" duration="200" />
  </animation>
 </tile>
 <tile id="87">
  <image width="108" height="104" source="props/angler_1.png" />
 </tile>
 <tile id="88">
  <image width="108" height="104" source="props/angler_2.png" />
 </tile>
 <tile id="89">
  <image width="108" height="104" source="props/angler_3.png" />
 </tile>
 <tile id="90">
  <image width="108" height="104" source="props/angler_4.png" />
 </tile>
 <tile id="91">
  <image width="108" height="104" source="props/angler_5.png" />
 </tile>
 <tile id="92">
  <image width="164" height="296" source="props/kite_flyer_0.png" />
  <animation>
   <frame tileid="92" duration="200" />
   <frame tileid="93" duration="200" />
   <frame tileid="94" duration="200" />
   <frame tileid="95" duration="200" />
   <frame tileid="96" duration="200" />
   <frame tileid="97" duration="200" />
  </animation>
 </tile>
 <tile id="93">
  <image width="164" height="296" source="props/kite_flyer_1.png" />
 </tile>
 <tile id="94">
  <image width="164" height="296" source="props/kite_flyer_2.png" />
 </tile>
 <tile id="95">
  <image width="164" height="296" source="props/kite_flyer_3.png" />
 </tile>
 <tile id="96">
  <image width="164" height="296" source="props/kite_flyer_4.png" />
 </tile>
 <tile id="97">
  <image width="164" height="296" source="props/kite_flyer_5.png" />
 </tile>
 <tile id="98">
  <image width="120" height="96" source="props/melon_seller_0.png" />
  <animation>
   <frame tileid="98" duration="200" />
   <frame tileid="99" duration="200" />
   <frame tileid="100" duration="200" />
   <frame tileid="101" duration="200" />
   <frame tileid="102" duration="200" />
   <frame tileid="103" duration="200" />
  </animation>
 </tile>
 <tile id="99">
  <image width="120" height="96" source="props/melon_seller_1.png" />
 </tile>
 <tile id="100">
  <image width="120" height="96" source="props/melon_seller_2.png" />
 </tile>
 <tile id="101">
  <image width="120" height="96" source="props/melon_seller_3.png" />
 </tile>
 <tile id="102">
  <image width="120" height="96" source="props/melon_seller_4.png" />
 </tile>
 <tile id="103">
  <image width="120" height="96" source="props/melon_seller_5.png" />
 </tile>
 <tile id="104">
  <image width="104" height="96" source="props/sweeper_0.png" />
  <animation>
   <frame tileid="104" duration="200" />
   <frame tileid="105" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="108" duration="200" />
   <frame tileid="109" duration="200" />
  </animation>
 </tile>
 <tile id="105">
  <image width="104" height="96" source="props/sweeper_1.png" />
 </tile>
 <tile id="106">
  <image width="104" height="96" source="props/sweeper_2.png" />
 </tile>
 <tile id="107">
  <image width="104" height="96" source="props/sweeper_3.png" />
 </tile>
 <tile id="108">
  <image width="104" height="96" source="props/sweeper_4.png" />
 </tile>
 <tile id="109">
  <image width="104" height="96" source="props/sweeper_5.png" />
 </tile>
 <tile id="110">
  <image width="84" height="40" source="props/hens_0.png" />
  <animation>
   <frame tileid="110" duration="200" />
   <frame tileid="111" duration="200" />
   <frame tileid="112" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="114" duration="200" />
   <frame tileid="115" duration="200" />
  </animation>
 </tile>
 <tile id="111">
  <image width="84" height="40" source="props/hens_1.png" />
 </tile>
 <tile id="112">
  <image width="84" height="40" source="props/hens_2.png" />
 </tile>
 <tile id="113">
  <image width="84" height="40" source="props/hens_3.png" />
 </tile>
 <tile id="114">
  <image width="84" height="40" source="props/hens_4.png" />
 </tile>
 <tile id="115">
  <image width="84" height="40" source="props/hens_5.png" />
 </tile>
 <tile id="116">
  <image width="140" height="40" source="props/ducks_0.png" />
  <animation>
   <frame tileid="116" duration="200" />
   <frame tileid="117" duration="200" />
   <frame tileid="118" duration="200" />
   <frame tileid="119" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="121" duration="200" />
  </animation>
 </tile>
 <tile id="117">
  <image width="140" height="40" source="props/ducks_1.png" />
 </tile>
 <tile id="118">
  <image width="140" height="40" source="props/ducks_2.png" />
 </tile>
 <tile id="119">
  <image width="140" height="40" source="props/ducks_3.png" />
 </tile>
 <tile id="120">
  <image width="140" height="40" source="props/ducks_4.png" />
 </tile>
 <tile id="121">
  <image width="140" height="40" source="props/ducks_5.png" />
 </tile>
 <tile id="122">
  <image width="64" height="48" source="props/cat_0.png" />
  <animation>
   <frame tileid="122" duration="200" />
   <frame tileid="123" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="126" duration="200" />
   <frame tileid="127" duration="200" />
  </animation>
 </tile>
 <tile id="123">
  <image width="64" height="48" source="props/cat_1.png" />
 </tile>
 <tile id="124">
  <image width="64" height="48" source="props/cat_2.png" />
 </tile>
 <tile id="125">
  <image width="64" height="48" source="props/cat_3.png" />
 </tile>
 <tile id="126">
  <image width="64" height="48" source="props/cat_4.png" />
 </tile>
 <tile id="127">
  <image width="64" height="48" source="props/cat_5.png" />
 </tile>
 <tile id="128">
  <image width="320" height="284" source="props/mail_boat.png" />
 </tile>
</tileset>
