/** Mipmap levels. A loop squeezes one axis far more than the other, and the mipmap for that axis would blur both. */
export const MIPMAP_BIAS = -0.9;

export const VERTEX_SHADER = /* glsl */ `#version 300 es
  in vec3 aPosition;
  in vec2 aUV;
  in vec4 aColour;
  in float aHaze;
  in vec4 aFeathers;
  in vec2 aTexel;
  in vec4 aAmbient;
  in vec4 aSun;
  in vec4 aChannels;
  in vec4 aFog;
  // The two rows of the map from metres to clip space.
  uniform vec3 uCamera[2];
  // The size of a texel of the light map.
  uniform vec2 uTexel;
  out vec4 vUV;
  out vec4 vColour;
  out float vHaze;
  out vec4 vFeathers;
  flat out vec4 vAmbient;
  flat out vec4 vSun;
  flat out vec4 vChannels;
  flat out vec4 vFog;
  flat out float vLost;

  void main() {
    // Handing w to the GPU keeps a texture straight under a loop's perspective.
    gl_Position = vec4(dot(uCamera[0], aPosition), dot(uCamera[1], aPosition), 0.0, aPosition.z);
    vUV = vec4(aUV, aTexel * uTexel);
    vColour = aColour;
    vHaze = aHaze;
    vFeathers = aFeathers;
    vAmbient = aAmbient;
    vSun = aSun;
    vChannels = aChannels;
    vFog = aFog;
    vLost = min(1.0, 2.4 * (1.0 - aChannels.a) * dot(1.0 - aChannels.rgb, vec3(0.3, 0.6, 0.1)));
  }
`;

const FALLING_LIGHT = /* glsl */ `
    vec4 shares = texture(uLightMap, vUV.zw);
    vec3 falling = shares.rgb + (1.0 - shares.rgb) * shares.a * vSun.rgb;
    // Light adds less where the shade is already bright, so that noon doesn't bleach a room and lamps rule the night.
    colour.rgb = min(colour.rgb * (vAmbient.rgb + (GAIN - vAmbient.rgb) * vAmbient.a * falling), colour.a);
    // Strong light shows in the air itself, which is what makes a shaft. Weak light only brightens the wall.
    float strength = max(max(shares.r, shares.g), max(shares.b, shares.a));
    colour.rgb = mix(colour.rgb, falling * (colour.a / max(strength, 0.5)), strength * strength * vSun.a);
`;

const EVEN_LIGHT = 'colour.rgb *= vAmbient.rgb;';

/** With no light map, the shader does none of the work for one. */
export const fragmentShader = (hasLightMap: boolean): string => /* glsl */ `#version 300 es
  precision highp float;
  in vec4 vUV;
  in vec4 vColour;
  in float vHaze;
  in vec4 vFeathers;
  // The light where none falls, and how much of what does fall counts.
  flat in vec4 vAmbient;
  // The sun's colour at this node's hour, and how much light shows in the air.
  flat in vec4 vSun;
  // What is left of each channel, and the share of grey that stands in for a lost one.
  flat in vec4 vChannels;
  // The colour that views fade toward, and how much they do.
  flat in vec4 vFog;
  // How much darker the lost channels leave the picture, from 0 to 1.
  flat in float vLost;
  uniform sampler2D uAtlas;
  uniform sampler2D uLightMap;
  // Lines on the screen, inside which this pass is wiped over the one before.
  uniform vec3 uWipe[3];
  uniform float uOpacity;
  out vec4 finalColour;

  // What white becomes in full light. The map itself can hold no more than 1.
  const float GAIN = 1.5;
  // The share that is fog just inside a portal, and what is added by the far end of a loop.
  const float NEAR_FOG = 0.09;
  const float FAR_FOG = 0.66;
  // The haze over which the fog sets in, so that a body half-way through has no seam.
  const float ONSET = 0.05;

  void main() {
    vec4 colour = texture(uAtlas, vUV.xy, ${MIPMAP_BIAS}) * vColour;
    ${hasLightMap ? FALLING_LIGHT : EVEN_LIGHT}
    float haze = max(vHaze, 0.0);
    float fog = NEAR_FOG * min(haze / ONSET, 1.0) + FAR_FOG * haze / (haze + 2.2);
    colour.rgb = mix(colour.rgb, vFog.rgb * colour.a, fog * vFog.a);
    float grey = dot(colour.rgb, vec3(0.33, 0.45, 0.22));
    colour.rgb = mix(vec3(grey * vChannels.a), max(colour.rgb, grey * vLost), vChannels.rgb);
    // The eye opens up for the brightness that a filter has taken.
    colour.rgb += colour.rgb * (colour.a - colour.rgb) * vLost;
    vec4 edges = clamp(vFeathers, 0.0, 1.0);
    vec3 pixel = vec3(gl_FragCoord.xy, 1.0);
    float wipe = clamp(min(dot(uWipe[0], pixel), min(dot(uWipe[1], pixel), dot(uWipe[2], pixel))), 0.0, 1.0);
    finalColour = colour * (edges.x * edges.y * edges.z * edges.w * wipe * uOpacity);
  }
`;
