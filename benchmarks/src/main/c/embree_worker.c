// Embree behind the protocol that Worker.java describes, so that it pays no foreign-call cost.
#include <embree4/rtcore.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __SSE3__
#include <pmmintrin.h>
#endif

enum { WATERTIGHT, QUADS, MEDIUM, HIGH, INSTANCED, SCENES };
static const char *SCENE_NAMES[] = {"watertight", "quads", "medium", "high", "instanced"};

static RTCDevice device;
static RTCScene scenes[SCENES];
static char folder[4096];
static float *positions, *answers;
static unsigned *indices, *quad_indices;
static size_t vertices, triangles, quads, answer_count;
static clockid_t query_clock = CLOCK_MONOTONIC;

static double now(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec + 1e-9 * time.tv_nsec;
}

static FILE *open_file(const char *name, const char *mode) {
  char path[8192];
  snprintf(path, sizeof path, "%s/%s.bin", folder, name);
  FILE *file = fopen(path, mode);
  if (!file) perror(path), exit(1);
  return file;
}

static void *read_rows(const char *name, size_t row_words, size_t *rows) {
  FILE *file = open_file(name, "rb");
  fseek(file, 0, SEEK_END);
  *rows = ftell(file) / (4 * row_words);
  rewind(file);
  void *data = calloc(*rows * row_words + 4, 4);  // Embree reads past the last vertex.
  if (fread(data, 4 * row_words, *rows, file) != *rows) exit(1);
  fclose(file);
  return data;
}

static void attach(RTCScene scene, RTCGeometry geometry) {
  rtcCommitGeometry(geometry);
  rtcAttachGeometry(scene, geometry);
  rtcReleaseGeometry(geometry);
}

static RTCScene scene_of(int kind);

static RTCScene build(int kind) {
  RTCScene scene = rtcNewScene(device);
  if (kind != MEDIUM && kind != HIGH) rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
  rtcSetSceneBuildQuality(scene, kind == HIGH ? RTC_BUILD_QUALITY_HIGH : RTC_BUILD_QUALITY_MEDIUM);
  if (kind == INSTANCED) {
    size_t count;
    float *matrices = read_rows("transforms", 12, &count);
    for (size_t i = 0; i < count; i++) {
      RTCGeometry instance = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_INSTANCE);
      rtcSetGeometryInstancedScene(instance, scene_of(WATERTIGHT));
      rtcSetGeometryTransform(instance, 0, RTC_FORMAT_FLOAT3X4_ROW_MAJOR, matrices + 12 * i);
      attach(scene, instance);
    }
    free(matrices);
  } else {
    RTCGeometry mesh = rtcNewGeometry(device, kind == QUADS ? RTC_GEOMETRY_TYPE_QUAD : RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, positions, 0, 12, vertices);
    if (kind == QUADS) rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT4, quad_indices, 0, 16, quads);
    else rtcSetSharedGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, indices, 0, 12, triangles);
    attach(scene, mesh);
  }
  rtcCommitScene(scene);
  return scene;
}

static RTCScene scene_of(int kind) {
  if (!scenes[kind]) scenes[kind] = build(kind);
  return scenes[kind];
}

static void trace_single(RTCScene scene, const float *rays, int any) {
  for (size_t i = 0; i < answer_count; i++) {
    const float *r = rays + 8 * i;
    struct RTCRayHit query;
    query.ray = (struct RTCRay){r[0], r[1], r[2], r[6], r[3], r[4], r[5], 0, r[7], -1, 0, 0};
    if (any) {
      rtcOccluded1(scene, &query.ray, NULL);
      answers[i] = query.ray.tfar < 0 ? 0 : INFINITY;
    } else {
      query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
      rtcIntersect1(scene, &query, NULL);
      answers[i] = query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? INFINITY : query.ray.tfar;
    }
  }
}

static void trace_packets(RTCScene scene, const float *rays, int any, enum RTCRayQueryFlags flags) {
  _Alignas(32) int valid[8] = {-1, -1, -1, -1, -1, -1, -1, -1};
  struct RTCIntersectArguments intersect;
  struct RTCOccludedArguments occluded;
  rtcInitIntersectArguments(&intersect);
  rtcInitOccludedArguments(&occluded);
  intersect.flags = occluded.flags = flags;
  for (size_t first = 0; first < answer_count; first += 8) {
    struct RTCRayHit8 p;
    for (int i = 0; i < 8; i++) {
      const float *r = rays + 8 * (first + i);
      p.ray.org_x[i] = r[0], p.ray.org_y[i] = r[1], p.ray.org_z[i] = r[2];
      p.ray.dir_x[i] = r[3], p.ray.dir_y[i] = r[4], p.ray.dir_z[i] = r[5];
      p.ray.tnear[i] = r[6], p.ray.tfar[i] = r[7];
      p.ray.time[i] = 0, p.ray.mask[i] = -1, p.ray.flags[i] = 0;
      p.hit.geomID[i] = RTC_INVALID_GEOMETRY_ID;
    }
    if (any) {
      rtcOccluded8(valid, scene, &p.ray, &occluded);
      for (int i = 0; i < 8; i++) answers[first + i] = p.ray.tfar[i] < 0 ? 0 : INFINITY;
    } else {
      rtcIntersect8(valid, scene, &p, &intersect);
      for (int i = 0; i < 8; i++)
        answers[first + i] = p.hit.geomID[i] == RTC_INVALID_GEOMETRY_ID ? INFINITY : p.ray.tfar[i];
    }
  }
}

// Embree leaves the distance to a triangle to its caller: Voronoi regions, as Boxwood uses.
static bool shrink_to_triangle(struct RTCPointQueryFunctionArguments *arguments) {
  const unsigned *corner = indices + 3 * arguments->primID;
  const float *a = positions + 3 * corner[0], *point = &arguments->query->x;
  float b[3], c[3], p[3], pb = 0, pc = 0, bb = 0, bc = 0, cc = 0, u, v, square = 0;
  for (int k = 0; k < 3; k++) {
    b[k] = positions[3 * corner[1] + k] - a[k], c[k] = positions[3 * corner[2] + k] - a[k];
    p[k] = point[k] - a[k];
    pb += p[k] * b[k], pc += p[k] * c[k], bb += b[k] * b[k], bc += b[k] * c[k], cc += c[k] * c[k];
  }
  float past_b = pc - bc - pb + bb, before_c = pb - bc - pc + cc;
  float weight_b = cc * pb - bc * pc, weight_c = bb * pc - bc * pb, whole = bb * cc - bc * bc;
  if (pb <= 0 && pc <= 0) u = 0, v = 0;
  else if (pb >= bb && past_b <= 0) u = 1, v = 0;
  else if (pc >= cc && before_c <= 0) u = 0, v = 1;
  else if (weight_c <= 0 && pb > 0 && pb < bb) u = pb / bb, v = 0;
  else if (weight_b <= 0 && pc > 0 && pc < cc) u = 0, v = pc / cc;
  else if (weight_b + weight_c >= whole) v = past_b > 0 ? past_b / (past_b + (before_c > 0 ? before_c : 0)) : 0, u = 1 - v;
  else u = weight_b / whole, v = weight_c / whole;
  for (int k = 0; k < 3; k++) p[k] -= u * b[k] + v * c[k], square += p[k] * p[k];
  float distance = sqrtf(square);
  if (!(distance < arguments->query->radius)) return false;
  arguments->query->radius = distance;
  return true;
}

static void find_points(RTCScene scene, const float *rays) {
  for (size_t i = 0; i < answer_count; i++) {
    struct RTCPointQuery query = {rays[8 * i], rays[8 * i + 1], rays[8 * i + 2], 0, INFINITY};
    struct RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(scene, &query, &context, shrink_to_triangle, NULL);
    answers[i] = query.radius;
  }
}

static double run(const char *action, int kind, const char *set) {
  if (!strcmp(action, "build")) {
    double start = now(CLOCK_MONOTONIC);
    RTCScene scene = build(kind);
    double seconds = now(CLOCK_MONOTONIC) - start;
    rtcReleaseScene(scene);
    return seconds;
  }
  RTCScene scene = scene_of(kind);
  float *rays = read_rows(set, 8, &answer_count);
  answers = memset(realloc(answers, 4 * answer_count), 0, 4 * answer_count);
  int any = !strcmp(set, "shadow");
  double start = now(query_clock);
  if (!strcmp(action, "packets")) trace_packets(scene, rays, any, RTC_RAY_QUERY_FLAG_INCOHERENT);
  else if (!strcmp(action, "coherent")) trace_packets(scene, rays, any, RTC_RAY_QUERY_FLAG_COHERENT);
  else if (!strcmp(action, "points")) find_points(scene, rays);
  else trace_single(scene, rays, any);
  double seconds = now(query_clock) - start;
  free(rays);
  return seconds / answer_count;
}

int main(int count, char **arguments) {
  if (count > 1 && !strcmp(arguments[1], "cpu")) query_clock = CLOCK_THREAD_CPUTIME_ID;
#ifdef __SSE3__
  // Embree's manual asks for these.
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
  _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#endif
  // Only this setting gives a watertight scene spatial splits, and only over quads.
  device = rtcNewDevice("quad_builder=sah_fast_spatial");
  char line[4200], action[32], tree[32], set[32];
  while (fgets(line, sizeof line, stdin)) {
    double seconds = 0;
    if (sscanf(line, "load %4095[^\n]", folder) == 1) {
      for (int kind = SCENES - 1; kind >= 0; kind--) {
        if (scenes[kind]) rtcReleaseScene(scenes[kind]);
        scenes[kind] = NULL;
      }
      free(positions), free(indices), free(quad_indices);
      positions = read_rows("positions", 3, &vertices);
      indices = read_rows("indices", 3, &triangles);
      quad_indices = read_rows("quads", 4, &quads);
    } else if (sscanf(line, "%31s %31s %31s", action, tree, set) == 3) {
      int kind = 0;
      while (kind < SCENES - 1 && strcmp(tree, SCENE_NAMES[kind])) kind++;
      seconds = run(action, kind, set);
    } else {
      FILE *file = open_file("answers", "wb");
      fwrite(answers, 4, answer_count, file);
      fclose(file);
    }
    printf("%.9e\n", seconds);
    fflush(stdout);
  }
}
