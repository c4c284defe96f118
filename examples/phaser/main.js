// Walk a level with the arrow keys, pick up its treasure, and take the stairs down. Run: npm ci && npm start

import { load } from "drunkard";
import skinImage from "drunkard/skin.png";
import skinText from "drunkard/skin.toml?raw";
import Phaser from "phaser";

const drunkard = await load();
const skin = drunkard.skin(skinText);

/** Pixels to a tile. */
const SIDE = skin.tileSize.width;
const ZOOM = 2;
/** Pixels a second. */
const SPEED = 7 * SIDE;
/** Small enough to pass through a door without scraping. */
const PLAYER_RADIUS = 5;
const FIRST_SEED = 7;

const middleOf = ({ x, y }) => [(x + 0.5) * SIDE, (y + 0.5) * SIDE];

class Floor extends Phaser.Scene {
  preload() {
    this.load.spritesheet("skin", skinImage, { frameWidth: SIDE });
  }

  create({ depth = 1 }) {
    const level = drunkard.run("dungeon", { seed: FIRST_SEED + depth, settings: { depth } });
    for (const layer of skin.paint(level)) this.addLayer(layer);

    this.player = this.physics.add.existing(this.addPicture("hero", level.stairs.up));
    const inset = SIDE / 2 - PLAYER_RADIUS;
    this.player.body.setCircle(PLAYER_RADIUS, inset, inset);
    this.player.setDepth(1);
    const walls = drunkard.wallRects(level).map(({ x, y, width, height }) => {
      return this.addBody(this.add.zone(x * SIDE, y * SIDE, width * SIDE, height * SIDE).setOrigin(0));
    });
    this.physics.add.collider(this.player, walls);

    for (const thing of level.things) {
      const picture = this.addPicture(thing.kind, thing);
      if (thing.kind === "treasure")
        this.physics.add.overlap(this.player, this.addBody(picture), () => picture.destroy());
    }
    const stairs = this.addBody(this.add.zone(...middleOf(level.stairs.down), SIDE / 2, SIDE / 2));
    this.physics.add.overlap(this.player, stairs, () => this.scene.restart({ depth: depth + 1 }));

    this.cameras.main.setZoom(ZOOM).setBounds(0, 0, level.width * SIDE, level.height * SIDE);
    this.cameras.main.startFollow(this.player, true);
    this.keys = this.input.keyboard.createCursorKeys();
    document.querySelector("#status").textContent = `Floor ${depth}. Arrows walk. Find the stairs down.`;
  }

  /** An empty cell is -1, both to drunkard and to Phaser. */
  addLayer({ cells, pictures }) {
    const row = (_, y) => [...pictures.subarray(y * cells.width, (y + 1) * cells.width)];
    const map = this.make.tilemap({
      data: Array.from({ length: cells.height }, row),
      tileWidth: SIDE,
      tileHeight: SIDE,
    });
    map.createLayer(0, map.addTilesetImage("skin"));
  }

  /** The skin numbers its pictures as Phaser does a sprite sheet's frames. */
  addPicture(kind, tile) {
    return this.add.image(...middleOf(tile), "skin", skin.thingPicture(kind) ?? skin.thingPicture("other"));
  }

  /** Gives it a body that never moves. */
  addBody(shape) {
    return this.physics.add.existing(shape, true);
  }

  update() {
    const { left, right, up, down } = this.keys;
    const { velocity } = this.player.body;
    velocity.set(right.isDown - left.isDown, down.isDown - up.isDown).setLength(SPEED);
  }
}

// On the window, so that you can look at it from the console.
window.game = new Phaser.Game({
  scale: { mode: Phaser.Scale.RESIZE },
  backgroundColor: "#22202c",
  pixelArt: true,
  physics: { default: "arcade" },
  scene: Floor,
});
