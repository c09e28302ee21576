// The light's own pass: one shader draws the lights, and one blurs them. `uTexel` is the size of a texel of the map.

export const LIGHT_SHADER = {
  vertex: /* glsl */ `#version 300 es
    in vec2 aPosition;
    in vec2 aOffset;
    in vec3 aFalloff;
    in vec4 aColour;
    uniform vec2 uTexel;
    out vec2 vOffset;
    flat out vec3 vFalloff;
    flat out vec4 vColour;

    void main() {
      gl_Position = vec4(2.0 * aPosition * uTexel - 1.0, 0.0, 1.0);
      vOffset = aOffset;
      vFalloff = aFalloff;
      vColour = aColour;
    }
  `,
  fragment: /* glsl */ `#version 300 es
    precision highp float;
    in vec2 vOffset;
    // Its stretch, its focus, and whether it is a shaft.
    flat in vec3 vFalloff;
    flat in vec4 vColour;
    out vec4 finalColour;

    // From 0 to 1 and back, once in each unit.
    float ridge(float at) {
      return abs(2.0 * fract(at) - 1.0);
    }

    void main() {
      float far = length(vec2(max(abs(vOffset.x) - vFalloff.x, 0.0), vOffset.y));
      float left = max(1.0 - far, 0.0);
      float cone = smoothstep(0.15, 0.9, vOffset.x / max(far, 1e-4));
      float point = left * left * mix(1.0, cone, vFalloff.y);
      float streaks = 1.0 - 0.2 * ridge(0.47 * vOffset.y) * ridge(1.13 * vOffset.y + 0.3) - 0.08 * ridge(0.8 * vOffset.y);
      float shaft = streaks * (1.0 - smoothstep(0.0, 1.0, vOffset.x));
      finalColour = vColour * mix(point, shaft, vFalloff.z);
    }
  `,
};

export const BLUR_SHADER = {
  vertex: /* glsl */ `#version 300 es
    in vec2 aPosition;
    // The share of the map's width and height that is in use.
    uniform vec2 uUsed;
    out vec2 vUV;

    void main() {
      vUV = aPosition * uUsed;
      gl_Position = vec4(2.0 * vUV - 1.0, 0.0, 1.0);
    }
  `,
  fragment: /* glsl */ `#version 300 es
    precision highp float;
    in vec2 vUV;
    uniform sampler2D uSharp;
    uniform vec2 uTexel;
    out vec4 finalColour;

    // Each sample falls between four texels, and the four are turned so that no edge lines up with two of them.
    void main() {
      vec2 along = uTexel * vec2(1.2, 0.5);
      vec2 across = uTexel * vec2(-0.5, 1.2);
      finalColour = 0.25 * (texture(uSharp, vUV + along) + texture(uSharp, vUV - along)
        + texture(uSharp, vUV + across) + texture(uSharp, vUV - across));
    }
  `,
};
