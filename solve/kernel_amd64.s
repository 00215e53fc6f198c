//go:build !purego

// The volley and tally of kernel.go, for AVX-512 and for AVX2.

#include "textflag.h"
#include "go_asm.h"

// VOLLEY is the body of volley. Its arguments are the vector parts:
//
//	START   takes the post's lanes as those still aiming
//	PRESENT sets in BX a bit for each id at (R9)(R10*2) that has not escaped,
//	        for the next 32 ids
//	AIM     logs at (DI)(R8*1) the aiming lanes in which the enemy at
//	        (DX)(CX*1) lives, takes them out, and sets ZF if there were none
//	AIMING  sets ZF if no lane is still aiming
//	KILL    adds the lanes at (DI)(R12*1) to those at (DX)(CX*1)
//
//	SI  the post          DX  dead          DI  log
//	R9  the post's ids    R10 index in ids  R11 how many ids are in range
//	R8  64 * hits         R12 R8 before this post
//	R13 the turn          R14 posts left    R15 64
#define VOLLEY(START, PRESENT, AIM, AIMING, KILL) \
	XORL    R8, R8                        \
	MOVL    $64, R15                      \
	TESTQ   R14, R14                      \
	JZ      fire                          \
post:                                     \
	START                                 \
	MOVQ    (post_order+order_ids)(SI), R9 \
	MOVQ    (post_order+order_inRange)(SI), R11 \
	MOVWLZX (R11)(R13*2), R11             \
	MOVQ    post_head(SI), R10            \
	MOVQ    R8, R12                       \
chunk:                                    \
	MOVQ    R11, AX                       \
	SUBQ    R10, AX                       \
	JLE     aimed                         \
	PRESENT                               \
	CMPQ    AX, R15                       \
	CMOVQHI R15, AX                       \
	BZHIQ   AX, BX, BX                    \
	JZ      nextChunk                     \
enemy:                                    \
	TZCNTL  BX, AX                        \
	ADDL    R10, AX                       \
	MOVWLZX (R9)(AX*2), CX                \
	SHLL    $16, AX                       \
	ORL     CX, AX                        \
	MOVQ    R8, BP                        \
	SHRQ    $4, BP                        \
	MOVL    AX, hitLog_at(DI)(BP*1)       \
	SHLL    $6, CX                        \
	LEAQ    64(R8), BP                    \
	AIM                                   \
	CMOVQNE BP, R8                        \
	AIMING                                \
	JZ      aimed                         \
	BLSRL   BX, BX                        \
	JNZ     enemy                         \
nextChunk:                                \
	ADDQ    $32, R10                      \
	JMP     chunk                         \
aimed:                                    \
	MOVQ    R12, BP                       \
	SHRQ    $4, BP                        \
	MOVWLZX (hitLog_at+2)(DI)(BP*1), AX   \
	INCL    AX                            \
	CMPQ    R8, R12                       \
	CMOVQEQ R11, AX                       \
	MOVQ    AX, post_head(SI)             \
	ADDQ    $post__size, SI               \
	DECQ    R14                           \
	JNZ     post                          \
fire:                                     \
	MOVQ    $-1, AX                       \
	XORL    R12, R12                      \
	LEAQ    hitLog_at(DI), SI             \
	JMP     moreHits                      \
hit:                                      \
	MOVWLZX (SI), CX                      \
	CMPQ    CX, AX                        \
	CMOVQGT CX, AX                        \
	SHLL    $6, CX                        \
	KILL                                  \
	ADDQ    $4, SI                        \
	ADDQ    R15, R12                      \
moreHits:                                 \
	CMPQ    R12, R8                       \
	JB      hit                           \
	INCQ    AX                            \
	VZEROUPPER

#define START512 VMOVDQU64 post_lanes(SI), Z0

#define PRESENT512 \
	VPCMPUW $2, (R9)(R10*2), Z3, K1 \
	KMOVD   K1, BX

#define AIM512 \
	VMOVDQU64 (DX)(CX*1), Z1 \
	VPANDNQ   Z0, Z1, Z2     \
	VPANDQ    Z0, Z1, Z0     \
	VMOVDQU64 Z2, (DI)(R8*1) \
	VPTESTMD  Z2, Z2, K1     \
	KORTESTW  K1, K1

#define AIMING512 \
	VPTESTMD Z0, Z0, K2 \
	KORTESTW K2, K2

#define KILL512 \
	VMOVDQU64 (DI)(R12*1), Z0    \
	VPORQ     (DX)(CX*1), Z0, Z0 \
	VMOVDQU64 Z0, (DX)(CX*1)

// func volleyAVX512(posts []post, dead []lanes, log *hitLog, turn, escaped int) (touched int)
TEXT ·volleyAVX512(SB), NOSPLIT, $8-80
	MOVQ         posts_base+0(FP), SI
	MOVQ         posts_len+8(FP), R14
	MOVQ         dead_base+24(FP), DX
	MOVQ         log+48(FP), DI
	MOVQ         turn+56(FP), R13
	MOVQ         escaped+64(FP), AX
	VPBROADCASTW AX, Z3
	VOLLEY(START512, PRESENT512, AIM512, AIMING512, KILL512)
	MOVQ         AX, touched+72(FP)
	RET

#define START256 \
	VMOVDQU post_lanes(SI), Y0 \
	VMOVDQU (post_lanes+32)(SI), Y1

// Packing interleaves the halves of its operands, and VPERMQ sorts them again.
#define PRESENT256 \
	VPCMPGTW  (R9)(R10*2), Y3, Y4   \
	VPCMPGTW  32(R9)(R10*2), Y3, Y5 \
	VPACKSSWB Y5, Y4, Y4            \
	VPERMQ    $0xd8, Y4, Y4         \
	VPMOVMSKB Y4, BX                \
	NOTL      BX

#define AIM256 \
	VMOVDQU (DX)(CX*1), Y4   \
	VMOVDQU 32(DX)(CX*1), Y5 \
	VPANDN  Y0, Y4, Y6       \
	VPANDN  Y1, Y5, Y7       \
	VPAND   Y0, Y4, Y0       \
	VPAND   Y1, Y5, Y1       \
	VMOVDQU Y6, (DI)(R8*1)   \
	VMOVDQU Y7, 32(DI)(R8*1) \
	VPOR    Y6, Y7, Y6       \
	VPTEST  Y6, Y6

#define AIMING256 \
	VPOR   Y0, Y1, Y6 \
	VPTEST Y6, Y6

#define KILL256 \
	VMOVDQU (DI)(R12*1), Y0      \
	VMOVDQU 32(DI)(R12*1), Y1    \
	VPOR    (DX)(CX*1), Y0, Y0   \
	VPOR    32(DX)(CX*1), Y1, Y1 \
	VMOVDQU Y0, (DX)(CX*1)       \
	VMOVDQU Y1, 32(DX)(CX*1)

// func volleyAVX2(posts []post, dead []lanes, log *hitLog, turn, escaped int) (touched int)
TEXT ·volleyAVX2(SB), NOSPLIT, $8-80
	MOVQ         posts_base+0(FP), SI
	MOVQ         posts_len+8(FP), R14
	MOVQ         dead_base+24(FP), DX
	MOVQ         log+48(FP), DI
	MOVQ         turn+56(FP), R13
	MOVQ         escaped+64(FP), AX
	VMOVD        AX, X3
	VPBROADCASTW X3, Y3
	VOLLEY(START256, PRESENT256, AIM256, AIMING256, KILL256)
	MOVQ         AX, touched+72(FP)
	RET

// TALLY is the body of tally, for as many lanes as a register V0 to V7 holds.
// DI is the counter, SI the sets and CX their number. V0 to V3 are the four
// bits of the short sum; they move down a place as each is added to the counter.
#define TALLY(LOAD, XOR, AND, OR, V0, V1, V2, V3, V4, V5, V6, V7) \
	JMP   moreSets    \
some:                 \
	XOR   V0, V0, V0  \
	XOR   V1, V1, V1  \
	XOR   V2, V2, V2  \
	XOR   V3, V3, V3  \
	MOVL  $15, AX     \
set:                  \
	LOAD  (SI), V4    \
	AND   V4, V0, V5  \
	XOR   V4, V0, V0  \
	AND   V5, V1, V4  \
	XOR   V5, V1, V1  \
	AND   V4, V2, V5  \
	XOR   V4, V2, V2  \
	OR    V5, V3, V3  \
	ADDQ  $64, SI     \
	DECQ  CX          \
	JZ    add         \
	DECL  AX          \
	JNZ   set         \
add:                  \
	XOR   V4, V4, V4  \
	XORL  AX, AX      \
bit:                  \
	LOAD  (DI)(AX*1), V5 \
	XOR   V0, V5, V6  \
	AND   V0, V5, V5  \
	XOR   V4, V6, V7  \
	AND   V4, V6, V4  \
	OR    V5, V4, V4  \
	LOAD  V7, (DI)(AX*1) \
	LOAD  V1, V0      \
	LOAD  V2, V1      \
	LOAD  V3, V2      \
	XOR   V3, V3, V3  \
	ADDL  $64, AX     \
	CMPL  AX, $(const_counterBits*64) \
	JB    bit         \
moreSets:             \
	TESTQ CX, CX      \
	JNZ   some

// func tallyAVX512(c *counter, sets []lanes)
TEXT ·tallyAVX512(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ sets_base+8(FP), SI
	MOVQ sets_len+16(FP), CX
	TALLY(VMOVDQU64, VPXORQ, VPANDQ, VPORQ, Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7)
	VZEROUPPER
	RET

// func tallyAVX2(c *counter, sets []lanes)
TEXT ·tallyAVX2(SB), NOSPLIT, $0-32
	XORL BX, BX

half:
	MOVQ c+0(FP), DI
	MOVQ sets_base+8(FP), SI
	MOVQ sets_len+16(FP), CX
	ADDQ BX, DI
	ADDQ BX, SI
	TALLY(VMOVDQU, VPXOR, VPAND, VPOR, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7)
	XORL $32, BX
	JNZ  half
	VZEROUPPER
	RET
