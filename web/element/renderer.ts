// Draws Dear ImGui's triangles with WebGL 2. Unlike ImGui's own OpenGL renderer it can start before
// the wasm has, and it never asks the GPU a question, which would mean waiting for the answer.
import { create } from './dom.ts';

const vertexShader = `#version 300 es
layout(location=0) in vec2 position;
layout(location=1) in vec2 texturePosition;
layout(location=2) in vec4 colour;
layout(location=3) in vec2 screenSize;
out vec2 uv;
out vec4 tint;
void main() {
uv = texturePosition;
tint = colour;
gl_Position = vec4(position / screenSize * vec2(2, -2) + vec2(-1, 1), 0, 1);
}`;

const fragmentShader = `#version 300 es
precision mediump float;
uniform sampler2D atlas;
in highp vec2 uv;
in vec4 tint;
out vec4 pixel;
void main() { pixel = tint * texture(atlas, uv); }`;

/** Of an ImDrawVert: four floats and a colour. */
const vertexBytes = 20;

export class WebGlRenderer {
  readonly #textures = new Map<number, WebGLTexture>();
  #lastTexture = 0;

  /** Nothing without WebGL 2. */
  static open(width: number, height: number): WebGlRenderer | undefined {
    const canvas = Object.assign(create('canvas'), { width, height });
    // ImGui softens its own edges.
    const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
    return gl ? new WebGlRenderer(canvas, gl) : undefined;
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    readonly gl: WebGL2RenderingContext,
  ) {
    const program = gl.createProgram();
    for (const [kind, source] of [
      [gl.VERTEX_SHADER, vertexShader],
      [gl.FRAGMENT_SHADER, fragmentShader],
    ] as const) {
      const shader = gl.createShader(kind);
      // The context is lost already, which its user will find out.
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexBytes, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, vertexBytes, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, vertexBytes, 16);
    for (const location of [0, 1, 2]) gl.enableVertexAttribArray(location);
    gl.enable(gl.SCISSOR_TEST);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** A driver finishes compiling its shaders only when they first draw. */
  warmUp(): void {
    const texture = this.createTexture(1, 1);
    this.updateTexture(texture, 0, 0, 1, 1, new Uint8Array(4), 1);
    const corners = Float32Array.of(0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 2, 0, 0, 0);
    this.beginFrame(1, 1, 1, corners, Uint32Array.of(0, 1, 2));
    this.drawTriangles(texture, 0, 3, 0, 0, 1, 1);
    this.deleteTexture(texture);
    this.gl.flush();
  }

  /** The lower left corner of the canvas, in device pixels. */
  clear(width: number, height: number, rgb: number): void {
    const { gl } = this;
    gl.scissor(0, 0, width, height);
    gl.clearColor((rgb >> 16) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  close(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  // wasm/renderer.cpp calls the rest by name.

  createTexture(width: number, height: number): number {
    const { gl } = this;
    this.#textures.set(++this.#lastTexture, gl.createTexture());
    this.#bind(this.#lastTexture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const way of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(gl.TEXTURE_2D, way, gl.CLAMP_TO_EDGE);
    return this.#lastTexture;
  }

  /** `pixels` start at the rectangle's corner, and have `rowLength` to a row. */
  updateTexture(
    texture: number,
    x: number,
    y: number,
    width: number,
    height: number,
    pixels: Uint8Array,
    rowLength: number,
  ): void {
    const { gl } = this;
    this.#bind(texture);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, rowLength);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  }

  deleteTexture(texture: number): void {
    this.gl.deleteTexture(this.#textures.get(texture) ?? null);
    this.#textures.delete(texture);
  }

  beginFrame(
    width: number,
    height: number,
    density: number,
    vertices: ArrayBufferView,
    indices: ArrayBufferView,
  ): void {
    const { gl } = this;
    gl.viewport(0, 0, Math.round(width * density), Math.round(height * density));
    // An attribute, since finding a uniform is a question.
    gl.vertexAttrib2f(3, width, height);
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
  }

  /** The clip is in device pixels, from the lower left. */
  drawTriangles(
    texture: number,
    firstIndex: number,
    indexCount: number,
    ...clip: [left: number, bottom: number, width: number, height: number]
  ): void {
    const { gl } = this;
    this.#bind(texture);
    gl.scissor(...clip);
    gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, 4 * firstIndex);
  }

  #bind(texture: number): void {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.#textures.get(texture) ?? null);
  }
}
