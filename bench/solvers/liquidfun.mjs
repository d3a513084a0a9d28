// LiquidFun's SIMD build, on the dam break of its own testbed.
import load from "../node_modules/liquidfun-wasm/dist/es/Box2D.simd.js";

export const TANK = [4, 4];
export const COLUMN = [1.6, 2];
export const GRAVITY = 10;
const FRAME = 1 / 60;
/** Particles start this many diameters apart, which is where their pressure is zero. */
const STRIDE = 0.75;

const b2 = await load();

/** One step is one particle iteration. `effort` multiplies the number that LiquidFun recommends. */
export function liquidFun(radius, effort = 1) {
  const world = new b2.b2World(new b2.b2Vec2(0, -GRAVITY));
  const ground = world.CreateBody(new b2.b2BodyDef());
  const [width, height] = TANK;
  const corners = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ].map(([x, y]) => new b2.b2Vec2(x, y));
  for (const [i, corner] of corners.entries()) {
    const edge = new b2.b2EdgeShape();
    edge.SetTwoSided(corner, corners[(i + 1) % 4]);
    ground.CreateFixture(edge, 0);
  }

  const system = world.CreateParticleSystem(
    Object.assign(new b2.b2ParticleSystemDef(), { radius, dampingStrength: 0.2 }),
  );
  const spacing = STRIDE * 2 * radius;
  const [across, up] = COLUMN.map((size) => Math.round(size / spacing));
  const particle = new b2.b2ParticleDef();
  for (let i = 0; i < across * up; i++) {
    particle.position.Set(((i % across) + 0.5) * spacing, (Math.floor(i / across) + 0.5) * spacing);
    system.CreateParticle(particle);
  }

  const count = system.GetParticleCount();
  const iterations = effort * world.CalculateReasonableParticleIterations(FRAME);
  const dt = FRAME / iterations;
  let steps = 0;
  return {
    name: `LiquidFun, ${iterations} iterations a frame`,
    count,
    spacing,
    support: 1 / STRIDE,
    tank: TANK,
    time: () => steps * dt,
    step(n) {
      world.Step(n * dt, 1, 1, n);
      steps += n;
    },
    positions() {
      const start = b2.getPointer(system.GetPositionBuffer()) / 4;
      return [0, 1].map((axis) => Float32Array.from({ length: count }, (_, i) => b2.HEAPF32[start + 2 * i + axis]));
    },
    free: () => b2.destroy(world),
  };
}
