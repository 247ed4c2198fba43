/** What happens at a table, in words. */

import { has, list, t } from "../ui/words.js";

const BRIEF_NAME = 18;

/** @param {Occupant & Partial<Seated>} occupant */
export function nameOf({ name, player, bot, colour }) {
  if (name) return name;
  if (player) return t(`colour.${colour}`);
  if (!bot) return t("seat.open");
  return t(colour ? `bot.${colour}` : "bot");
}

/**
 * A name cut to fit a banner or a button.
 * @param {Occupant & Partial<Seated>} occupant
 */
export function briefName(occupant) {
  const name = nameOf(occupant);
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= BRIEF_NAME) return name;
  const beginning = letters.slice(0, BRIEF_NAME - 2).join("");
  return `${beginning.trimEnd()}…`;
}

/**
 * Who had each seat when an entry was made.
 * @param {{seats: Seats, departures: Departure[]}} game
 * @param {number} version
 * @returns {Seats}
 */
export function seatsAt({ seats, departures }, version) {
  const then = { ...seats };
  for (const { seat, occupant } of departures.filter((departure) => departure.version > version).reverse()) {
    then[seat] = { ...occupant, colour: seats[seat].colour };
  }
  return then;
}

/**
 * A sentence for everyone who left a game on the way.
 * @param {{seats: Seats, departures: Departure[]}} game
 */
export function departuresInWords({ seats, departures }) {
  const told = departures.map(({ seat, occupant, how }) =>
    t(`left.${how}`, { name: nameOf({ ...occupant, colour: seats[seat].colour }) }),
  );
  return [...new Set(told)].join(" ");
}

/** @param {Remark} remark */
export function sentence({ key, values }) {
  return t(key, values);
}

/**
 * That a marble is already home explains nothing.
 * @param {Remark} remark
 */
export const isTelling = (remark) => remark.key !== "why.settled";

/** @param {Remark[]} remarks */
export function onceEach(remarks) {
  return [...new Map(remarks.map((remark) => [sentence(remark), remark])).values()];
}

/** @param {Remark[]} remarks */
export function distinctReasons(remarks) {
  return onceEach(remarks.filter(isTelling));
}

/**
 * What a step would do, for its button.
 * @param {Step} step
 * @param {Seats} seats
 * @param {number | string} [pips]
 */
export function describeStep(step, seats, pips = step.pips) {
  const count = step.knocks.length;
  const knocks = step.knocks
    .slice(0, 1)
    .map(({ kind, seat }) => t(`knock.${kind}`, { owner: briefName(seats[seat]), count }));
  if (step.ousts) knocks.push(t("knock.ousts", { owner: briefName(seats[step.ousts]) }));
  return [t(`step.${step.kind}`, { count: pips, owner: briefName(seats[step.seat]) }), ...knocks].join(", ");
}

/**
 * Two steps are told as one, unless something happens between them or the other order is on offer too.
 * @param {Move} move
 * @param {Move[]} offered
 * @param {Seats} seats
 */
export function describeMove(move, offered, seats) {
  const [first, second] = move;
  if (!second) {
    const deed = describeStep(first, seats);
    const isAlike = (/** @type {Move} */ [other, next]) =>
      !next && other.from === first.from && other.pips !== first.pips && describeStep(other, seats) === deed;
    return offered.some(isAlike) ? t("step.with_die", { deed, count: first.pips }) : deed;
  }
  const hasTwin = offered.some((other) => other !== move && other[0].from === first.from && other[1]?.to === second.to);
  const isPlain = first.kind === second.kind && !first.knocks.length && !first.ousts && !hasTwin;
  if (isPlain) return describeStep(second, seats, `${first.pips}+${second.pips}`);
  const then = describeStep(second, seats).replace(/^./, (letter) => letter.toLowerCase());
  return t("choose.then", { first: describeStep(first, seats), then });
}

/**
 * @param {Seat} actor
 * @param {Step[]} steps
 * @param {Seats} seats
 */
export function describePlay(actor, steps, seats) {
  const name = nameOf(seats[actor]);
  if (!steps.length) return t("said.pass", { name });
  // The step after an ousting places the victim's marble, which is no help to its owner.
  const moves = steps.filter((_, at) => !steps[at - 1]?.ousts);
  const helping = moves.filter((step, at) => step.seat !== actor && step.seat !== moves[at - 1]?.seat);
  const told = steps.flatMap((step) => {
    const owner = nameOf(seats[step.seat]);
    return [
      helping.includes(step) && t("said.helping", { name, owner }),
      t(`said.${step.kind}`, { name, count: step.pips, owner }),
      ...step.knocks.map((knock) => t(`said.${knock.kind}`, { owner: nameOf(seats[knock.seat]) })),
    ];
  });
  return told.filter(Boolean).join(" ");
}

/**
 * A turn of a past game, told of whoever had the seats then.
 * @param {Replay} replay
 * @param {number} number
 */
export function describeTurn(replay, number) {
  const { version, roll, steps, stand_in } = replay.turns[number];
  const seats = seatsAt(replay, version);
  const seat = replay.positions[number].turn;
  const name = nameOf(seats[seat]);
  const stoodIn = stand_in ? ` ${t("said.by_stand_in", { name })}` : "";
  return { name, colour: seats[seat].colour, roll: list(roll), play: describePlay(seat, steps, seats) + stoodIn };
}

/**
 * @param {{winners: Seat[], end_reason?: string | null}} result
 * @param {Record<Seat, Occupant>} seats
 */
export function outcome({ winners, end_reason }, seats, naming = nameOf) {
  const names = list(winners.map((seat) => naming(seats[seat])));
  if (end_reason) return t(`said.ended.${end_reason}`);
  return winners.length ? t("said.win", { names, count: winners.length }) : t("said.abandoned");
}

/**
 * @param {TableEvent} event
 * @param {Seats} seats
 * @returns {string} empty for what is not worth saying
 */
export function narrate(event, seats) {
  /** @param {Seat} seat */
  const named = (seat) => ({ name: nameOf(seats[seat]) });
  switch (event.kind) {
    case "opening": {
      const rounds = event.rounds.map((rolls) =>
        list(Object.entries(rolls).map(([seat, roll]) => `${nameOf(seats[seat])} ${roll.join("+")}`)),
      );
      const told = rounds.map((rolls, round) => t(round ? "said.tie" : "said.opening_rolls", { rolls }));
      return [...told, t("said.opening", named(event.first))].join(" ");
    }
    case "roll":
      return t(event.by === "timer" ? "said.timer_roll" : "said.roll", {
        ...named(event.seat),
        roll: list(event.roll),
      });
    case "play": {
      const late = event.by === "timer" && t("said.timer_play");
      const stoodIn = event.by === "bot" && seats[event.seat].player && t("said.by_stand_in", named(event.seat));
      if (event.steps.length)
        return [late, describePlay(event.seat, event.steps, seats), stoodIn].filter(Boolean).join(" ");
      const reasons = event.by === "bot" ? [] : distinctReasons(event.why);
      return [t("said.pass", named(event.seat)), ...reasons.map(sentence)].join(" ");
    }
    case "sit":
      if (!Object.keys(event.occupant).length) return "";
      return t("said.sit", { name: nameOf({ ...event.occupant, colour: seats[event.seat].colour }) });
    case "resign":
      return t(event.removed ? "said.removed" : "said.resign", {
        name: event.name ?? t(`colour.${seats[event.seat].colour}`),
      });
    case "rename":
      return t("said.rename", { name: event.name });
    case "new_dice":
      return "";
    case "end":
      return outcome({ winners: event.winners, end_reason: event.reason }, seats);
    default:
      return has(`said.${event.kind}`) ? t(`said.${event.kind}`, named(event.seat)) : "";
  }
}
