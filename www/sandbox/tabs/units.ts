export const PLAIN = { unit: "", spoken: "" };
export const METRES = { unit: "m", spoken: "metres" };
export const SPEED = { unit: "m/s", spoken: "metres per second" };
export const RATE = { unit: "/s", spoken: "per second" };
export const DEGREES = { unit: "°", spoken: "degrees" };
