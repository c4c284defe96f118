// The card that says what is under the pointer: the things there, the tile, and the room.

import type { Props, RoomInfo, Thing } from "drunkard";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../map/camera";
import type { Pointed } from "../map/pointing";
import { viewer } from "../state/view";
import { counted, inWords } from "./words";

/** Pixels between the pointer and the card, so that neither the cursor nor a finger covers it. */
const GAP = 18;

function Properties({ props }: { props: Props }) {
  return Object.entries(props).map(([name, value]) => (
    <p key={name} class="property">
      {name} = {JSON.stringify(value)}
    </p>
  ));
}

function AboutThing({ thing }: { thing: Thing }) {
  const isLock = thing.kind === "key" || thing.kind === "gate";
  return (
    <section>
      <h2>
        {inWords(thing.kind)} {isLock && viewer.scene?.numberOf(thing)}
      </h2>
      {Object.keys(thing.props).length === 0 && <p class="note">It has no properties.</p>}
      <Properties props={thing.props} />
    </section>
  );
}

function AboutRoom({ room }: { room: RoomInfo }) {
  const ways = room.ways_in.length;
  return (
    <section>
      <h2>{room.name ? `Room: ${room.name}` : "Room"}</h2>
      {room.tags.length > 0 ? <p>Tags: {room.tags.join(", ")}</p> : <p class="note">It has no tags.</p>}
      <Properties props={room.props} />
      <p class="note">
        It has {counted(room.size, "tile")} and {counted(ways, "way")} in.
      </p>
    </section>
  );
}

/** Below and to the right of the pointer, or on whichever side has room. */
function place(card: HTMLElement, { pixel }: Pointed): void {
  const { screen } = viewer.camera;
  const along = (pointer: number, length: number, room: number) => {
    const start = pointer + GAP + length <= room ? pointer + GAP : pointer - GAP - length;
    return clamp(start, 0, Math.max(0, room - length));
  };
  const left = along(pixel.x, card.offsetWidth, screen.width);
  const top = along(pixel.y, card.offsetHeight, screen.height);
  card.style.translate = `${left}px ${top}px`;
}

export function PointedCard() {
  const card = useRef<HTMLDivElement>(null);
  const pointed = viewer.pointed.value;
  useLayoutEffect(() => {
    if (card.current && pointed) place(card.current, pointed);
  });
  if (!pointed) return null;
  const { at, kind, things, room, biome } = pointed;
  return (
    <div ref={card} class="pointed" role="tooltip" aria-live="polite">
      {things.map((thing) => (
        <AboutThing key={`${thing.kind} ${thing.id}`} thing={thing} />
      ))}
      {room && <AboutRoom room={room} />}
      <p>
        {inWords(kind.name)} at {at.x}, {at.y}
        {biome && `, in the ${inWords(biome)} biome`}
      </p>
    </div>
  );
}
