#version 330 core

// A corner of a face, in the face's own two axes.
in vec3 vertexPosition;
in vec3 across;
in vec3 along;
// One of each for every cube: its centre and side, and its colours.
in vec4 place;
in vec4 fill;
in vec4 edge;

uniform mat4 worldToClip;
uniform vec3 eye;

out vec2 onFace;
// Light falls off across each face, from its upper left corner at the back.
out float sheen;
flat out vec4 faceColour;
flat out vec4 edgeColour;
// For the four borders of the face: 1 where it is part of the cube's outline.
flat out vec4 outline;

void main() {
    vec3 normal = cross(across, along);
    float reach = place.w / 2.0;
    onFace = vertexPosition.xy;
    gl_Position = worldToClip * vec4(place.xyz + reach * (normal + onFace.x * across + onFace.y * along), 1.0);

    sheen = 0.97 + dot(onFace.x * across + onFace.y * along, vec3(-0.025, 0.05, -0.045));
    float light = 0.74 + dot(normal, vec3(-0.10, 0.26, 0.04));
    faceColour = vec4(fill.rgb * light, 1.0) * fill.a;
    edgeColour = vec4(edge.rgb, 1.0) * edge.a;
    vec2 side = vec2(dot(eye - place.xyz, across), dot(eye - place.xyz, along));
    outline = step(vec4(side, -side), vec4(reach));
}
