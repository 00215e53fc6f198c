//go:build !purego

// The volley and tally of kernel.go in AVX2, with a lanes value in two registers.
// AVX-512 is no faster: the time goes into short walks, not into wide words.

#include "textflag.h"
#include "go_asm.h"

// func volleyAVX2(archers []archer, dead []lanes, log []hit, turn, escaped int) (touched int)
//
//	SI  the archer       R14 archers left    R13 turn
//	DX  dead             DI  the next hit    R12 the archer's first hit
//	R9  its order's ids  R10 32 of them      R11 the end of those in range
//	Y0, Y1  the lanes that are still aiming  Y3  escaped, 16 times
TEXT ·volleyAVX2(SB), NOSPLIT, $0-96
	MOVQ         archers_base+0(FP), SI
	MOVQ         archers_len+8(FP), R14
	MOVQ         dead_base+24(FP), DX
	MOVQ         log_base+48(FP), DI
	MOVQ         turn+72(FP), R13
	MOVQ         escaped+80(FP), AX
	VMOVD        AX, X3
	VPBROADCASTW X3, Y3
	MOVL         $32, R15
	TESTQ        R14, R14
	JZ           fire

archer:
	VMOVDQU archer_lanes(SI), Y0
	VMOVDQU (archer_lanes+32)(SI), Y1
	MOVQ    archer_order(SI), AX
	MOVQ    order_ids(AX), R9
	MOVQ    order_inRange(AX), R11
	MOVWLZX (R11)(R13*2), R11
	MOVQ    archer_mark(SI), R10
	MOVQ    DI, R12

chunk:
	// Set a bit in BX for each of the next 32 ids that is in range and has not
	// escaped. Packing interleaves its operands, and VPERMQ sorts them again.
	MOVQ      R11, AX
	SUBQ      R10, AX
	JLE       aimed
	VPCMPGTW  (R9)(R10*2), Y3, Y4
	VPCMPGTW  32(R9)(R10*2), Y3, Y5
	VPACKSSWB Y5, Y4, Y4
	VPERMQ    $0xd8, Y4, Y4
	VPMOVMSKB Y4, BX
	NOTL      BX
	CMPQ      AX, R15
	CMOVQHI   R15, AX
	BZHIL     AX, BX, BX
	JZ        nextChunk

enemy:
	TZCNTL  BX, AX
	ADDL    R10, AX
	MOVWLZX (R9)(AX*2), CX
	MOVL    AX, hit_index(DI)
	MOVL    CX, hit_id(DI)
	SHLL    $6, CX
	VMOVDQU (DX)(CX*1), Y4
	VMOVDQU 32(DX)(CX*1), Y5

	// Log the aiming lanes in which it lives, but keep the entry only if there are any.
	VPANDN  Y0, Y4, Y6
	VPANDN  Y1, Y5, Y7
	VMOVDQU Y6, hit_lanes(DI)
	VMOVDQU Y7, (hit_lanes+32)(DI)
	LEAQ    hit__size(DI), R8
	VPOR    Y6, Y7, Y6
	VPTEST  Y6, Y6
	CMOVQNE R8, DI

	VPAND  Y0, Y4, Y0
	VPAND  Y1, Y5, Y1
	VPOR   Y0, Y1, Y6
	VPTEST Y6, Y6
	JZ     aimed
	BLSRL  BX, BX
	JNZ    enemy

nextChunk:
	ADDQ R15, R10
	JMP  chunk

aimed:
	// The mark moves past the first hit, or with none, past all that is in range.
	MOVL    hit_index(R12), AX
	INCL    AX
	CMPQ    DI, R12
	CMOVQEQ R11, AX
	MOVQ    AX, archer_mark(SI)
	ADDQ    $archer__size, SI
	DECQ    R14
	JNZ     archer

fire:
	MOVQ $-1, AX // the highest id
	MOVQ log_base+48(FP), SI
	JMP  moreHits

kill:
	MOVL    hit_id(SI), CX
	CMPQ    CX, AX
	CMOVQGT CX, AX
	SHLL    $6, CX
	VMOVDQU hit_lanes(SI), Y0
	VMOVDQU (hit_lanes+32)(SI), Y1
	VPOR    (DX)(CX*1), Y0, Y0
	VPOR    32(DX)(CX*1), Y1, Y1
	VMOVDQU Y0, (DX)(CX*1)
	VMOVDQU Y1, 32(DX)(CX*1)
	ADDQ    $hit__size, SI

moreHits:
	CMPQ SI, DI
	JB   kill
	INCQ AX
	MOVQ AX, touched+88(FP)
	VZEROUPPER
	RET

// func tallyAVX2(c *counter, sets []lanes)
//
//	DI  the counter   SI  the set   CX  sets left   BX  0 or 32: which half
//	Y0 to Y3  the bits of the short sum
TEXT ·tallyAVX2(SB), NOSPLIT, $0-32
	XORL BX, BX

half:
	MOVQ c+0(FP), DI
	MOVQ sets_base+8(FP), SI
	MOVQ sets_len+16(FP), CX
	ADDQ BX, DI
	ADDQ BX, SI
	JMP  moreSets

some:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	MOVL  $15, AX

set:
	VPAND (SI), Y0, Y5
	VPXOR (SI), Y0, Y0
	VPAND Y5, Y1, Y4
	VPXOR Y5, Y1, Y1
	VPAND Y4, Y2, Y5
	VPXOR Y4, Y2, Y2
	VPOR  Y5, Y3, Y3
	ADDQ  $64, SI
	DECQ  CX
	JZ    add
	DECL  AX
	JNZ   set

add:
	VPXOR Y4, Y4, Y4 // the carry
	XORL  AX, AX

bit:
	// Add Y0 and the carry to this bit of the counter, and move the sum down a bit.
	VPXOR   (DI)(AX*1), Y0, Y6
	VPAND   (DI)(AX*1), Y0, Y5
	VPXOR   Y4, Y6, Y7
	VPAND   Y4, Y6, Y4
	VPOR    Y5, Y4, Y4
	VMOVDQU Y7, (DI)(AX*1)
	VMOVDQA Y1, Y0
	VMOVDQA Y2, Y1
	VMOVDQA Y3, Y2
	VPXOR   Y3, Y3, Y3
	ADDL    $64, AX

	// Go on while anything is left to add. A counter never overflows.
	VPOR   Y0, Y1, Y5
	VPOR   Y2, Y4, Y6
	VPOR   Y5, Y6, Y5
	VPTEST Y5, Y5
	JNZ    bit

moreSets:
	TESTQ CX, CX
	JNZ   some
	XORL  $32, BX
	JNZ   half
	VZEROUPPER
	RET
