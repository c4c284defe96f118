// Rooms are worked out when they are first read, which must make no difference to a program. Its argument is shop.toml.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { load, roomAt, roomTiles } from "drunkard";

const drunkard = await load();
const SHOP = readFileSync(process.argv[2], "utf8");
const makeShop = (options) => drunkard.run(SHOP, { seed: 7, ...options });
const roomsOf = ({ allRooms, allDoors, roomMap }) => ({ allRooms, allDoors, roomMap });
const expected = roomsOf(makeShop());

function posted(value) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(value);
  const { message } = receiveMessageOnPort(port2);
  port1.close();
  return message;
}

test("a level's rooms are its own, whatever was made or changed since", () => {
  for (const other of [{ seed: 8 }, { width: 81 }, { height: 51 }, { settings: { "tag_rooms.props": {} } }]) {
    const level = makeShop();
    level.tiles.fill(0);
    level.seed = 1;
    makeShop(other);
    assert.deepEqual(roomsOf(level), expected);
  }
  const level = makeShop();
  drunkard.runStages(SHOP, { seed: 7 });
  assert.deepEqual(roomsOf(level), expected);
});

test("each frame has the rooms of its own time", () => {
  const readAtOnce = drunkard.runStages(SHOP, { seed: 7 }).map(roomsOf);
  const frames = drunkard.runStages(SHOP, { seed: 7 });
  makeShop();
  assert.deepEqual(frames.map(roomsOf), readAtOnce);
  assert.deepEqual(readAtOnce.at(-1), expected);
  assert.ok(readAtOnce[0].allRooms.every((room) => room.tags.length === 0));
});

test("rooms are worked out once, and only when they are read", async (context) => {
  const { instantiate } = WebAssembly;
  let askForRooms;
  context.mock.method(WebAssembly, "instantiate", async (module) => {
    const { exports } = await instantiate(module);
    askForRooms = context.mock.fn(exports.rooms);
    return { exports: { ...exports, rooms: askForRooms } };
  });
  const own = await load();
  const level = own.run(SHOP, { seed: 7 });
  own.survey(level);
  own.wallRects(level);
  assert.equal(askForRooms.mock.callCount(), 0);
  assert.deepEqual(roomsOf(level), expected);
  assert.equal(askForRooms.mock.callCount(), 1);
});

test("a level that is posted, copied, frozen or wrapped has its rooms", () => {
  for (const level of [posted(makeShop()), { ...makeShop() }, Object.freeze(makeShop()), new Proxy(makeShop(), {})]) {
    assert.deepEqual(roomsOf(level), expected);
    assert.deepEqual(roomAt(level, level.things[0]).tags, ["shop"]);
  }
});

test("a level's rooms are yours to change", () => {
  const level = makeShop();
  level.allRooms[0].tags.push("mine");
  level.allDoors = [];
  assert.deepEqual([posted(level).allRooms[0].tags.at(-1), posted(level).allDoors], ["mine", []]);
  assert.deepEqual(roomsOf(makeShop()), expected);
});

test("a room's tiles are those that are in it", () => {
  for (const level of [makeShop(), ...drunkard.levelNames.map((name) => drunkard.run(name, { seed: 7 }))]) {
    assert.ok(level.allRooms.length > 0);
    for (const room of level.allRooms) {
      const tiles = roomTiles(level, room);
      assert.equal(tiles.length, room.size);
      assert.ok(tiles.every((tile) => roomAt(level, tile) === room));
    }
  }
});

test("no room lies in a doorway or off the map", () => {
  const level = makeShop();
  const { x, y } = level.allRooms[0].centre;
  const { width, height } = level;
  for (const at of [level.allDoors[0], { x: x - width, y }, { x: x + width, y }, { x, y: -1 }, { x, y: height }]) {
    assert.equal(roomAt(level, at), null);
  }
  assert.throws(() => roomAt(level, x, y), /the tile must be { x, y }/);
  assert.throws(() => roomTiles(level, 0), /one of the level's allRooms/);
});

test("settings hold nested tables, and their strings stay strings", () => {
  const texts = { number: "3", flag: "true", list: "[1, 3]" };
  const settings = {
    "keeper.props": { ...texts, parameter: ["depth"], real: 0.5, mood: { odds: { "very kind": 1, surly: 0 } } },
    "keeper.kind": { odds: { priest: { by: "depth", 1: 0, 4: 1 }, rat: 0 } },
    "keeper.where": { tag: ["holy"], ways_in: [1, 9] },
  };
  const level = makeShop({ settings });
  const [priest] = level.things;
  assert.deepEqual([priest.kind, roomAt(level, priest).name], ["priest", "chapel"]);
  assert.deepEqual(priest.props, { ...texts, parameter: "depth", real: 0.5, mood: "very kind" });
});
