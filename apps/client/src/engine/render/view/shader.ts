/** Mipmap levels. A loop squeezes one axis far more than the other, and the mipmap for that axis would blur both. */
export const MIPMAP_BIAS = -0.9;

export const VERTEX_SHADER = /* glsl */ `
  in vec3 aPosition;
  in vec2 aUV;
  in vec4 aColour;
  in float aHaze;
  in vec4 aFeathers;
  // The two rows of the map from metres to clip space.
  uniform vec3 uCamera[2];
  out vec2 vUV;
  out vec4 vColour;
  out float vHaze;
  out vec4 vFeathers;

  void main() {
    // Handing w to the GPU keeps a texture straight under a loop's perspective.
    gl_Position = vec4(dot(uCamera[0], aPosition), dot(uCamera[1], aPosition), 0.0, aPosition.z);
    vUV = aUV;
    vColour = aColour;
    vHaze = aHaze;
    vFeathers = aFeathers;
  }
`;

export const FRAGMENT_SHADER = /* glsl */ `
  precision highp float;
  in vec2 vUV;
  in vec4 vColour;
  in float vHaze;
  in vec4 vFeathers;
  uniform sampler2D uAtlas;
  // Lines on the screen, inside which this pass is wiped over the one before.
  uniform vec3 uWipe[3];
  uniform float uOpacity;

  // What white becomes just inside a portal, and at the far end of a loop.
  const vec3 NEAR_FOG = vec3(0.74, 0.86, 1.0);
  const vec3 FAR_FOG = vec3(0.03, 0.09, 0.32);
  // The haze over which the fog sets in, so that a body half-way through has no seam.
  const float ONSET = 0.05;

  void main() {
    vec4 colour = texture(uAtlas, vUV, ${MIPMAP_BIAS}) * vColour;
    float haze = max(vHaze, 0.0);
    float depth = haze / (haze + 1.0);
    float grey = dot(colour.rgb, vec3(0.3, 0.55, 0.15));
    // Fog multiplies, so rock stays dark and only what is lit turns blue.
    vec3 fog = mix(NEAR_FOG, FAR_FOG, depth);
    // Strong colours are only dimmed. Turned blue, an orange robot would be brown, and nobody would know it.
    float chroma = max(colour.r, max(colour.g, colour.b)) - min(colour.r, min(colour.g, colour.b));
    vec3 fogged = colour.rgb * mix(fog, vec3(0.92 * fog.b), smoothstep(0.2, 0.6, chroma) * (1.0 - depth * depth));
    colour.rgb = mix(colour.rgb, fogged, min(haze / ONSET, 1.0) * smoothstep(0.07, 0.2, grey / max(colour.a, 0.01)));
    vec4 edges = clamp(vFeathers, 0.0, 1.0);
    vec3 pixel = vec3(gl_FragCoord.xy, 1.0);
    float wipe = clamp(min(dot(uWipe[0], pixel), min(dot(uWipe[1], pixel), dot(uWipe[2], pixel))), 0.0, 1.0);
    gl_FragColor = colour * (edges.x * edges.y * edges.z * edges.w * wipe * uOpacity);
  }
`;
