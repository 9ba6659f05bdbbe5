import { Model } from 'survey-core';
import { Survey } from 'survey-react-ui';
import { surveyOf } from '../support/work.ts';
import { mount, questions } from './mount.ts';

const model = new Model(surveyOf([questions]));
// Every contender draws every field.
model.lazyRenderEnabled = false;

mount(<Survey model={model} />);
