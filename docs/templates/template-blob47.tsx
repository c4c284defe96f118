<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blob47" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="template-blob47.png" width="128" height="96"/>
</tileset>
