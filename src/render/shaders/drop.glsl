// Position in metres, and foam from 0 to 1.
layout(location = 0) in vec4 place;
// Velocity along x and y as a share of a fast flow's, dye from -1 to 1, and the particle's number.
layout(location = 1) in vec4 state;

// A point put here is not drawn.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
