import { load, type Shape } from "maze-toolkit";
import * as THREE from "three";

const [wallHeight, wallThickness, bodyRadius] = [0.9, 0.1, 0.22];

const shape = (new URLSearchParams(location.search).get("shape") ?? "hex") as Shape;
const level = await load({ shape, width: shape === "circle" ? 5 : 8, seed: 7, braid: 0.2 });
const [goal] = level.goals;
const toGoal = level.distancesFrom(goal);

// The maze's x and y are the world's x and z.
const scene = new THREE.Scene();
scene.background = new THREE.Color("#bfe3ff");
scene.fog = new THREE.Fog("#bfe3ff", 2, 12);
const sun = new THREE.DirectionalLight("white", 1.6);
sun.position.set(-3, 2, -1);
scene.add(sun, new THREE.HemisphereLight("white", "#8a7a60", 1.6), new THREE.GridHelper(60, 120, "#b9a77a", "#b9a77a"));

function add(geometry: THREE.BufferGeometry, color: string, x: number, height: number, y: number): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  mesh.position.set(x, height, y);
  scene.add(mesh);
  return mesh;
}

add(new THREE.PlaneGeometry(200, 200), "#e3d3a8", 0, -0.005, 0).rotateX(-Math.PI / 2);
for (const { points } of level.walls()) {
  for (const [i, [x, y]] of points.slice(1).entries()) {
    const [dx, dy] = [x - points[i][0], y - points[i][1]];
    const box = new THREE.BoxGeometry(Math.hypot(dx, dy), wallHeight, wallThickness);
    add(box, "#6fbf73", x - dx / 2, wallHeight / 2, y - dy / 2).rotateY(-Math.atan2(dy, dx));
  }
  const post = new THREE.CylinderGeometry(0.7 * wallThickness, 0.7 * wallThickness, 1.05 * wallHeight);
  for (const [x, y] of [points[0], points[points.length - 1]]) add(post, "#f4efe2", x, wallHeight / 2, y);
}
const [goalX, goalY] = level.centre(goal);
const gem = add(new THREE.OctahedronGeometry(0.2), "#ffc21a", goalX, 0.45, goalY);

const renderer = new THREE.WebGLRenderer({ antialias: true });
const camera = new THREE.PerspectiveCamera(70, 1, 0.03, 60);
document.body.append(renderer.domElement);

function resize(): void {
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

// The walker begins facing the first step of the way.
let [x, y] = level.centre(level.start);
const [aheadX, aheadY] = level.centre(level.path(level.start, goal)?.[1] ?? goal);
let heading = Math.atan2(aheadY - y, aheadX - x);

function walk(forward: number, turn: number): void {
  heading += turn;
  [x, y] = level.slide(x, y, forward * Math.cos(heading), forward * Math.sin(heading), bodyRadius);
}

const held = new Set<string>();
const axis = (plus: string, minus: string): number => Number(held.has(plus)) - Number(held.has(minus));
addEventListener("keydown", ({ key }) => held.add(key));
addEventListener("keyup", ({ key }) => held.delete(key));
addEventListener("blur", () => held.clear());
addEventListener("pointermove", (drag) => drag.buttons && walk(-drag.movementY / 100, drag.movementX / 200));

const status = document.querySelector("output") as HTMLOutputElement;
let last = performance.now();
renderer.setAnimationLoop((now) => {
  const seconds = Math.min(Math.max(now - last, 0) / 1000, 0.25);
  last = now;
  walk(2 * seconds * axis("ArrowUp", "ArrowDown"), 2.5 * seconds * axis("ArrowRight", "ArrowLeft"));
  const moves = toGoal[level.cellAt(x, y) ?? level.start];
  status.value = moves ? `${moves} cells to go / ${moves}칸 남음` : "You found it! / 찾았습니다!";
  gem.rotateY(seconds);
  camera.position.set(x, 0.5, y);
  camera.lookAt(x + Math.cos(heading), 0.5, y + Math.sin(heading));
  renderer.render(scene, camera);
});
