/* The parts of one test program for every format but SGF's own syntax. */
#pragma once

#include "sw-test-records.h"

void add_sample_tests(void);
void add_slip_tests(void);
void add_encoding_tests(void);
void add_container_tests(void);
void add_export_tests(void);
void add_reference_tests(void);
