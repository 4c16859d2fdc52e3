#version 330 core

in vec2 onFace;
in float sheen;
flat in vec4 faceColour;
flat in vec4 edgeColour;
flat in vec4 outline;

out vec4 colour;

// Edges are smoothed here, because multisampling would triple the cost of a frame in software.
void main() {
    vec2 pixelsToBorder = (1.0 - abs(onFace)) / fwidth(onFace);
    vec2 outer = mix(outline.zw, outline.xy, step(0.0, onFace));
    vec2 cover = mix(vec2(1.0), clamp(pixelsToBorder, 0.0, 1.0), outer);
    vec2 line = clamp(1.0 + outer - pixelsToBorder, 0.0, 1.0);
    vec4 ink = edgeColour * max(line.x, line.y);
    colour = (ink + vec4(min(faceColour.rgb * sheen, faceColour.a), faceColour.a) * (1.0 - ink.a)) * cover.x * cover.y;
}
