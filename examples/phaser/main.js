// Walk a level with the arrow keys, pick up its treasure, and take the stairs down. Run: npm ci && npm start

import { load, NO_TILE } from "drunkard";
import Phaser from "phaser";
import { drawGround, drawWalls, SIDE } from "./art.js";

/** Pixels a second. */
const SPEED = 7 * SIDE;
/** Small enough to pass through a door without scraping. */
const PLAYER_RADIUS = 10;
const FIRST_SEED = 7;

const drunkard = await load();
const middleOf = ({ x, y }) => [(x + 0.5) * SIDE, (y + 0.5) * SIDE];

class Floor extends Phaser.Scene {
  create({ depth = 1 }) {
    const level = drunkard.run("dungeon", { seed: FIRST_SEED + depth, settings: { depth } });
    if (!this.textures.exists("ground")) {
      drawGround(this, level.tileKinds);
      drawWalls(this, drunkard.autotileMasks("edge16"));
    }
    this.addLayer("ground", level.width, level.tiles);
    const { indices } = drunkard.autotile(level, "edge16", { solid: ["wall"] });
    // Phaser's empty tile is -1.
    this.addLayer(
      "walls",
      level.width,
      Array.from(indices, (index) => (index === NO_TILE ? -1 : index)),
    );

    this.player = this.physics.add.existing(this.add.circle(...middleOf(level.stairs.up), PLAYER_RADIUS, 0x1f5fe0));
    this.player.setDepth(1);
    const walls = drunkard.wallRects(level).map(({ x, y, width, height }) => {
      return this.addBody(this.add.zone(x * SIDE, y * SIDE, width * SIDE, height * SIDE).setOrigin(0));
    });
    this.physics.add.collider(this.player, walls);

    const treasure = level.things.filter((thing) => thing.kind === "treasure");
    const coins = treasure.map((thing) => this.addBody(this.add.star(...middleOf(thing), 5, 5, 11, 0xe09a00)));
    this.physics.add.overlap(this.player, coins, (_, coin) => coin.destroy());
    const stairs = this.addBody(
      this.add.text(...middleOf(level.stairs.down), "▼", { fontSize: SIDE * 0.8 }).setOrigin(0.5),
    );
    this.physics.add.overlap(this.player, stairs, () => this.scene.restart({ depth: depth + 1 }));

    const style = { backgroundColor: "#22202c", padding: 8, fontSize: 18 };
    this.add.text(0, 0, `Floor ${depth}. Arrows walk. Find the ▼.`, style).setScrollFactor(0).setDepth(2);
    this.cameras.main.setBounds(0, 0, level.width * SIDE, level.height * SIDE).startFollow(this.player, true);
    this.keys = this.input.keyboard.createCursorKeys();
  }

  addLayer(texture, width, pictures) {
    const rows = [];
    for (let start = 0; start < pictures.length; start += width) rows.push([...pictures.slice(start, start + width)]);
    const map = this.make.tilemap({ data: rows, tileWidth: SIDE, tileHeight: SIDE });
    map.createLayer(0, map.addTilesetImage(texture));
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
