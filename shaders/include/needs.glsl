// What only some models ask for (render/needs.py).
#ifndef SKINNED
#define SKINNED 0
#endif
#ifndef TEXTURED
#define TEXTURED 0
#endif
#ifndef HOLED
#define HOLED 0
#endif
