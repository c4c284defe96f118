<?xml version="1.0" encoding="UTF-8"?>
<tileset name="own" tilewidth="8" tileheight="8" tilecount="4" columns="4" objectalignment="topleft">
 <image source="own.png" width="32" height="8"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="rat"/>
 <tile id="3" type="altar"/>
</tileset>
