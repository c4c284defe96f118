<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="edge16" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="template-edge16.png" width="64" height="64"/>
</tileset>
